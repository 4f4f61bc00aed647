import type { DeskEvent, OutcomeDrafted } from '@leyline/events'
import { indexPresence, withProvince } from '../../world/presence.ts'
import { NO_REVIEW } from '../../world/review.ts'
import { provinceIn, unchanged, type Evolvers, type WorldState } from '../../world/state.ts'

export const deskEvolvers: Evolvers<DeskEvent | OutcomeDrafted> = {
  'review-opened': (state) => ({ ...state, review: { ...state.review, isOpen: true } }),
  'review-amended': (state, { amendments }) => ({ ...state, review: { ...state.review, amendments } }),
  'outcome-drafted': (state, { draft, problem }) => ({
    ...state,
    review: { ...state.review, draft, drafts: state.review.drafts + 1, problem },
  }),
  'review-closed': unchanged,
  rewound(state, { turn, phase, epoch, ruleset, regents, ...event }): WorldState {
    const provinces = event.provinces.map((standing) => ({ ...provinceIn(state, standing.id), ...standing }))
    return {
      ...state,
      epoch,
      ruleset,
      now: { turn, phase },
      review: NO_REVIEW,
      provinces: state.provinces.merge(provinces.map((province) => [province.id, province] as const)),
      regents: state.regents.merge(regents.map((regent) => [regent.id, regent] as const)),
      presence: indexPresence(provinces),
    }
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
