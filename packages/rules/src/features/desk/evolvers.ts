import type { DeskEvent, OutcomeDrafted } from '@leyline/events'
import { OrderedMap } from 'immutable'
import { withoutEmptySeats } from '../../world/departures.ts'
import { indexPresence, withProvince } from '../../world/presence.ts'
import { geographyOf } from '../../world/province.ts'
import { withChanges, withoutSecrets } from '../../world/public-record.ts'
import { NO_REVIEW } from '../../world/review.ts'
import { provinceIn, unchanged, type Evolvers, type WorldState } from '../../world/state.ts'

type Rewound = Extract<DeskEvent, { type: 'rewound' }>

function restating(state: WorldState, { provinces: standings, regents, ...event }: Rewound): WorldState {
  const redrawn = new Map(event.redrawn?.map((lie) => [lie.id, lie]))
  const provinces = standings.map((standing) => ({
    ...standing,
    ...(redrawn.get(standing.id) ?? geographyOf(provinceIn(state, standing.id))),
  }))
  return withoutEmptySeats({
    ...state,
    provinces: OrderedMap(provinces.map((province) => [province.id, province])),
    regents: OrderedMap(regents.map((regent) => [regent.id, regent])),
    presence: indexPresence(provinces),
  })
}

export const deskEvolvers: Evolvers<DeskEvent | OutcomeDrafted> = {
  'review-opened': (state) => ({ ...state, review: { ...state.review, isOpen: true } }),
  'review-amended': (state, { amendments }) => ({ ...state, review: { ...state.review, amendments } }),
  'outcome-drafted': (state, { draft, problem }) => ({
    ...state,
    review: { ...state.review, draft, drafts: state.review.drafts + 1, problem },
  }),
  'review-closed': unchanged,
  rewound(state, event): WorldState {
    const { turn, phase, epoch, ruleset, options = state.options } = event
    const restated = event.changesOnly ? withChanges(withoutSecrets(state), event) : restating(state, event)
    return { ...restated, epoch, ruleset, options, now: { turn, phase }, review: NO_REVIEW }
  },
  'domain-restored': (state, { regent, domain, hidden }) =>
    hidden.reduce(
      (restored, source) =>
        withProvince(restored, source.in, ({ holdings }) => ({ holdings: [...holdings, source.holding] })),
      { ...state, domains: state.domains.set(regent, domain) },
    ),
  'campaign-forked': (state, { name, epoch }) => ({ ...state, name, epoch }),
  'campaign-ended': (state) => ({ ...state, ended: true, waiting: state.waiting.clear() }),
  'archive-opened': (state) => ({ ...state, archiveOpen: true }),
}
