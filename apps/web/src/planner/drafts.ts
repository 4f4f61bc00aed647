import { identityOf, type Order } from '@leyline/rules/orders'
import type { PlannedOrder, PlannedPhase } from '@leyline/rules/planning'
import { chainOf } from '../orders/fallbacks.ts'

/** A phase as the plan last changed it. */
export interface PhaseDraft extends PlannedPhase {
  /** The orders that the phase had then. A draft without them is taken to remove none. */
  readonly base?: readonly Order[]
}

function keyOf(order: Order): string {
  return chainOf(order).map(identityOf).join()
}

/** Takes one order like this out of a list, if it has one. */
function take(list: PlannedOrder[], order: Order): PlannedOrder | undefined {
  const index = list.findIndex((planned) => keyOf(planned.order) === keyOf(order))
  return index < 0 ? undefined : list.splice(index, 1)[0]
}

/** A phase's orders as they are now, without those that the draft removed and with those that it added. */
export function applied(draft: PhaseDraft | undefined, given: readonly Order[]): PlannedOrder[] {
  const added = [...(draft?.orders ?? [])]
  const kept: PlannedOrder[] = []
  const removed: PlannedOrder[] = []
  for (const order of draft?.base ?? []) {
    const planned = take(added, order)
    if (planned) kept.push(planned)
    else removed.push({ order, fails: false })
  }
  const standing = given.flatMap((order) => {
    const planned = take(kept, order) ?? take(added, order)
    return !planned && take(removed, order) ? [] : [{ order, fails: planned?.fails ?? false }]
  })
  return [...standing, ...added]
}
