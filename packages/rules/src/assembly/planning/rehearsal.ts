import { compareWhen, PHASES, type OrderPhase, type When } from '../../kernel/calendar.ts'
import { sumOf, type Challenge, type Check } from '../../kernel/dice/check.ts'
import type { Throw } from '../../kernel/dice/dice.ts'
import type { RegentId } from '../../kernel/ids.ts'
import type { Order } from '../../world/order.ts'
import { Sight } from '../../world/sight.ts'
import { withPhase, type WorldState } from '../../world/state.ts'
import { resolvePhase } from '../phases.ts'
import { withStandIns } from './assumptions.ts'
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
class Rehearsal extends SupposedWorld {
  orders: readonly PlannedOrder[] = []

  override check(purpose: Omit<Throw, 'sides'>, challenge: Challenge): Check {
    if (purpose.label !== 'action') return super.check(purpose, challenge)
    const bonus = sumOf(challenge.modifiers)
    const wanted = challenge.target - bonus - (this.orders[indexOf(purpose.place)]?.fails ? 1 : 0)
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
    const missedRoll = check !== null && check.total < check.target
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

function withConsent(state: WorldState, regent: RegentId): WorldState {
  const others = [...state.regents.keys()].filter((id) => id !== regent)
  return others.reduce((next, id) => withPhase(next, id, () => ({ accepts: [regent] })), state)
}

/**
 * Plays the coming phases by the real rules, on what one regent knows. Rivals do nothing and accept what he proposes.
 * The plan is in order of date, and a phase that it skips runs the orders that he has saved for it.
 */
export function rehearse(known: WorldState, regent: RegentId, plan: readonly PlannedPhase[]): RehearsedPhase[] {
  let state = withStandIns(known, regent)
  const play = (planned?: PlannedPhase): Rehearsal => {
    const world = new Rehearsal(withConsent(state, regent))
    if (planned) {
      const { turn, phase, orders } = planned
      world.orders = orders
      world.confide({
        type: 'orders-saved',
        regent,
        turn,
        phase,
        orders: orders.map(({ order }) => order),
        ready: true,
      })
    }
    resolvePhase(world, state.now)
    state = { ...world.state, now: phaseAfter(state.now) }
    return world
  }
  return plan
    .filter((planned) => compareWhen(planned, known.now) >= 0)
    .map((planned) => {
      while (compareWhen(state.now, planned) < 0) play()
      const before = new Sight(state, regent)
      const world = play(planned)
      return { ...planned, before, after: world.sight(regent), upshots: upshotsIn(world) }
    })
}
