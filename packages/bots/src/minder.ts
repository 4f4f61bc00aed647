import { compareWhen } from '@leyline/rules/kernel'
import { vetOrders, type Price, type SavedOrders } from '@leyline/rules/orders'
import type { Sight } from '@leyline/rules/world'
import { sum } from './budget.ts'
import type { Wish } from './outlook.ts'

/** Orders that part with something for good. Consent covers vassalage too. */
const GIVING_AWAY = ['accept', 'disband', 'use-item']
/** Orders that would undo how the player has arranged their armies. */
const REARRANGING = ['form-army', 'army-stance']

function savedAhead({ domain, now }: Sight): SavedOrders[] {
  return domain.orders.filter((saved) => compareWhen(saved, now) > 0)
}

/** A minder gives nothing away, and leaves to the player each kind of order that they have saved for later. */
export function fitForMinder(sight: Sight, wishes: readonly Wish[]): Wish[] {
  const barred = [
    ...GIVING_AWAY,
    ...REARRANGING,
    ...savedAhead(sight).flatMap(({ orders }) => orders.map((order) => order.do)),
  ]
  return wishes.filter(({ order }) => !barred.includes(order.do))
}

/** What the orders that a player has saved for later will cost. */
export function earmarkedIn(sight: Sight): Price {
  const prices = savedAhead(sight).flatMap((saved) =>
    vetOrders(sight, saved, saved.orders).flatMap(({ price }) => price ?? []),
  )
  return { rp: sum(prices.map(({ rp }) => rp)), gb: sum(prices.map(({ gb }) => gb)) }
}
