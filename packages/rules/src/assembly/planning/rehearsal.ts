import { compareWhen, PHASES, type OrderPhase, type When } from '../../kernel/calendar.ts'
import { marginOf, sumOf, type Challenge, type Check } from '../../kernel/dice/check.ts'
import type { Throw } from '../../kernel/dice/dice.ts'
import type { RegentId } from '../../kernel/ids.ts'
import type { Order } from '../../world/order.ts'
import { Sight } from '../../world/sight.ts'
import type { WorldState } from '../../world/state.ts'
import { playPhase } from '../play.ts'
import { withConsent, withStandIns } from './assumptions.ts'
import { SupposedWorld } from './supposed-world.ts'

export interface PlannedOrder {
  readonly order: Order
  /** Whether to suppose that its check fails. */
  readonly fails: boolean
}

export interface PlannedPhase extends When {
  readonly phase: OrderPhase
  readonly orders: readonly PlannedOrder[]
}

/** What came of an order, or of one of its fallbacks. */
export type Upshot = Readonly<
  { deed: string } & (
    | { result: 'void'; reason: string }
    /** `unknown` hangs on something that the regent cannot see. */
    | { result: 'success' | 'failure' | 'unknown'; check: Check | null }
  )
>

export interface RehearsedPhase extends PlannedPhase {
  readonly before: Sight
  readonly after: Sight
  /** For each order, its own upshot and then those of any fallbacks that ran. */
  readonly upshots: readonly (readonly Upshot[])[]
}

function indexOf(place: string): number {
  return Number.parseInt(place) - 1
}

/** A resolution in which each action just makes its check or just misses it, as far as a d20 allows. */
export class Rehearsal extends SupposedWorld {
  orders: readonly PlannedOrder[] = []

  override check(purpose: Omit<Throw, 'sides'>, challenge: Challenge, sides?: number): Check {
    if (purpose.label !== 'action') return super.check(purpose, challenge, sides)
    const bonus = sumOf(challenge.modifiers)
    const miss = this.orders[indexOf(purpose.place)]?.fails ? 1 : 0
    const wanted = challenge.target - bonus + (challenge.under ? miss : -miss)
    const face = Math.max(1, Math.min(20, wanted))
    return { ...challenge, roll: { ...purpose, sides: 20, faces: [face] }, total: face + bonus }
  }
}

function upshotsIn({ entries, orders }: Rehearsal): Upshot[][] {
  const upshots = orders.map((): Upshot[] => [])
  for (const { event } of entries) {
    if (event.type === 'order-voided')
      upshots[indexOf(event.place)]?.push({ deed: event.deed, result: 'void', reason: event.reason })
    if (event.type !== 'order-resolved') continue
    const { deed, success, check } = event
    const missedRoll = check !== null && marginOf(check) < 0
    upshots[indexOf(event.place)]?.push({
      deed,
      check,
      result: success ? 'success' : missedRoll ? 'failure' : 'unknown',
    })
  }
  return upshots
}

function phaseAfter({ turn, phase }: When): When {
  const next = PHASES[PHASES.indexOf(phase) + 1]
  return next ? { turn, phase: next } : { turn: turn + 1, phase: 'maintenance' }
}

/** A world in which rivals do nothing but accept what this regent proposes. */
export function rehearsalOf(state: WorldState, regent: RegentId): Rehearsal {
  return new Rehearsal(withConsent(state, regent))
}

/** Plays the state's phase. No rival's domain is known, so none is played. */
function play(state: WorldState, regent: RegentId, planned?: PlannedPhase): Rehearsal {
  const world = rehearsalOf(state, regent)
  if (planned) {
    world.orders = planned.orders
    const orders = planned.orders.map(({ order }) => order)
    world.confide({ type: 'orders-saved', regent, ...state.now, orders, ready: true })
  }
  playPhase(world, state.now.phase, () => [regent])
  world.announce({ type: 'phase-resolved', ...state.now })
  return world
}

function movedOn({ state }: Rehearsal): WorldState {
  return { ...state, now: phaseAfter(state.now) }
}

/** Plays every phase before a date. One that the plan skips runs the orders that are saved for it. */
function playUntil(start: WorldState, regent: RegentId, date: When, plan: readonly PlannedPhase[] = []): WorldState {
  let state = start
  const isDue = (planned: When): boolean => compareWhen(planned, state.now) === 0
  while (compareWhen(state.now, date) < 0) state = movedOn(play(state, regent, plan.find(isDue)))
  return state
}

/**
 * Plays the coming phases by the real rules, on what one regent knows. Rivals do nothing and accept what he proposes.
 * The plan is in order of date, and a phase that it skips runs the orders that he has saved for it.
 */
export function rehearse(known: WorldState, regent: RegentId, plan: readonly PlannedPhase[]): RehearsedPhase[] {
  let state = withStandIns(new Sight(known, regent))
  return plan
    .filter((planned) => compareWhen(planned, known.now) >= 0)
    .map((planned) => {
      const opening = playUntil(state, regent, planned)
      const world = play(opening, regent, planned)
      state = movedOn(world)
      return { ...planned, before: new Sight(opening, regent), after: world.sight(regent), upshots: upshotsIn(world) }
    })
}

/** What a regent can expect to see as a phase opens, once the phases before it have been rehearsed. */
export function foresee(sight: Sight, date: When, plan: readonly PlannedPhase[] = []): Sight {
  if (compareWhen(date, sight.now) <= 0) return sight
  return new Sight(playUntil(withStandIns(sight), sight.me.id, date, plan), sight.me.id)
}
