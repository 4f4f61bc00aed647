import { compareWhen, type When } from '../../kernel/calendar.ts'
import type { Domain } from '../../world/domain.ts'
import type { Order, SavedOrders } from '../../world/order.ts'
import type { Sight } from '../../world/sight.ts'

export function savedFor({ orders }: Domain, when: When): SavedOrders | undefined {
  return orders.find((saved) => compareWhen(saved, when) === 0)
}

/** A regent's orders for the open phase. A draft counts, ready or not. */
export function ordersFor({ domain, now }: Sight): readonly Order[] {
  return savedFor(domain, now)?.orders ?? []
}
