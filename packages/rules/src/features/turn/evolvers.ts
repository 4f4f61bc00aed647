import type { TurnEvent } from '@leyline/events'
import { OrderedMap, OrderedSet } from 'immutable'
import { compareWhen, type When } from '../../kernel/calendar.ts'
import { QUIET_PHASE, type Domain } from '../../world/domain.ts'
import { indexPresence } from '../../world/presence.ts'
import { NO_REVIEW } from '../../world/review.ts'
import {
  knowsReadinessOf,
  livingRegents,
  unchanged,
  withDomain,
  withPhase,
  type Evolvers,
  type WorldState,
} from '../../world/state.ts'

function awaitEveryone(state: WorldState): WorldState {
  const awaited = livingRegents(state).filter((regent) => knowsReadinessOf(state, regent))
  return { ...state, waiting: OrderedSet(awaited.map(({ id }) => id)) }
}

/** Forgets what lasted only for the phase, and at a turn's end what lasted only for the turn. */
function leave(domain: Domain, when: When): Domain {
  const orders = domain.orders.filter((saved) => compareWhen(saved, when) > 0)
  if (when.phase !== 'dissipation') return { ...domain, orders, phase: QUIET_PHASE }
  const { turnInitiative: _, ...lasting } = domain
  return { ...lasting, orders, phase: QUIET_PHASE, used: [], victories: [] }
}

export const turnEvolvers: Evolvers<TurnEvent> = {
  'campaign-founded': (state, { name, options, ruleset, provinces, regents }) => ({
    ...state,
    name,
    options,
    ruleset,
    provinces: OrderedMap(provinces.map((province) => [province.id, province])),
    regents: OrderedMap(regents.map((regent) => [regent.id, regent])),
    presence: indexPresence(provinces),
  }),
  'campaign-started': (state, { turn, phase }) => ({ ...state, now: { turn, phase } }),
  'ruleset-changed': (state, { ruleset }) => ({ ...state, ruleset }),
  'phase-opened': (state, { turn, phase }) => awaitEveryone({ ...state, now: { turn, phase } }),
  /** One who takes over from a bot goes last, whether or not this viewer was waiting for the bot. */
  'readiness-changed': (state, { regent, ready }) => ({
    ...state,
    waiting: ready ? state.waiting.delete(regent) : state.waiting.delete(regent).add(regent),
  }),
  'orders-closed': unchanged,
  'reactions-opened': awaitEveryone,
  'reactions-closed': unchanged,
  'phase-resolved': (state, when) => ({
    ...state,
    review: NO_REVIEW,
    domains: state.domains.map((domain) => leave(domain, when)),
  }),
  'dice-sealed': unchanged,
  'dice-revealed': unchanged,
  'initiative-rolled': (state, { regent, check: { total }, tiebreak, forTurn }) =>
    forTurn
      ? withDomain(state, regent, () => ({ turnInitiative: { total, tiebreak: Math.max(...tiebreak.faces) } }))
      : withPhase(state, regent, () => ({ initiative: total })),
  'dice-rolled': unchanged,
  said: unchanged,
}
