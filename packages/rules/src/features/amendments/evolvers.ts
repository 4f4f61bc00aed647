import type { AmendmentEvent } from '@leyline/events'
import { withoutDeparted, withoutEmptySeats } from '../../world/departures.ts'
import { withoutArmies } from '../../world/hidden-armies.ts'
import { withProvince } from '../../world/presence.ts'
import { unchanged, withDomain, withRegent, type Evolvers, type WorldState } from '../../world/state.ts'

type OptionsChanged = Extract<AmendmentEvent, { type: 'options-changed' }>

function forgetting(state: WorldState): WorldState {
  return { ...state, domains: state.domains.map((domain) => withoutDeparted(domain, state)) }
}

/** A viewer keeps the sources of just those regents whose secrets they have. */
function veiled(state: WorldState): WorldState {
  return state.provinces.reduce(
    (next, { id }) =>
      withProvince(next, id, ({ holdings }) => ({
        holdings: holdings.filter(({ type, regent }) => type !== 'source' || state.domains.has(regent)),
      })),
    state,
  )
}

function unveiled(state: WorldState, event: OptionsChanged): WorldState {
  return event.unveiled.reduce<WorldState>(
    (next, { in: id, sources }) =>
      withProvince(next, id, ({ holdings }) => ({
        holdings: [...holdings.filter(({ type }) => type !== 'source'), ...sources],
      })),
    { ...state, domains: state.domains.map((domain) => ({ ...domain, sourcesSeen: [] })) },
  )
}

/** Hidden, a viewer keeps the units of just those regents whose secrets they have. Shown again, all are listed next. */
function withArmiesAsOptionsSay(state: WorldState): WorldState {
  const { options, regents, domains } = state
  if (options.armies === 'hidden')
    return { ...state, regents: regents.map((regent) => (domains.has(regent.id) ? regent : withoutArmies(regent))) }
  return {
    ...state,
    regents: regents.map(({ shown: _, ...regent }) => regent),
    domains: domains.map((domain) => ({ ...domain, armiesSeen: [] })),
  }
}

export const amendmentEvolvers: Evolvers<AmendmentEvent> = {
  'campaign-renamed': (state, { name }) => ({ ...state, name }),
  'options-changed'(state, event): WorldState {
    const changed = { ...state, options: event.options }
    const next = event.options.armies === state.options.armies ? changed : withArmiesAsOptionsSay(changed)
    if (event.options.sources === state.options.sources) return next
    return event.options.sources === 'hidden' ? veiled(next) : unveiled(next, event)
  },
  'province-added': (state, { province }) => ({ ...state, provinces: state.provinces.set(province.id, province) }),
  'province-amended': (state, event) => withProvince(state, event.in, () => event.change),
  'map-redrawn': (state, { provinces }) =>
    provinces.reduce((next, geography) => withProvince(next, geography.id, () => geography), state),
  'province-removed'(state, { in: id }): WorldState {
    const emptied = withProvince(state, id, () => ({ ruler: null, occupier: null, holdings: [] }))
    return forgetting({ ...emptied, provinces: emptied.provinces.delete(id) })
  },
  'regent-added': (state, { regent }) => ({ ...state, regents: state.regents.set(regent.id, regent) }),
  'regent-amended': (state, { regent, change }) => withRegent(state, regent, () => change),
  'regent-removed': (state, { regent }) =>
    forgetting(withoutEmptySeats({ ...state, regents: state.regents.delete(regent) })),
  'domain-amended': (state, { regent, change }) => withDomain(state, regent, () => change),
  'orders-spoiled': unchanged,
}
