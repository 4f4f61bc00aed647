import { isSame } from '../../kernel/same.ts'
import type { Order } from '../../world/order.ts'

/** An order apart from its fallbacks, whatever the sequence of its fields. */
export function identityOf({ else: _, ...own }: Order): string {
  return JSON.stringify(Object.entries(own).sort(([a], [b]) => (a < b ? -1 : 1)))
}

function chainOf(order: Order | undefined): Order[] {
  return order ? [order, ...chainOf(order.else)] : []
}

/** Whether two sets have the same orders in the same sequence, with the same fallbacks. */
export function areSameOrders(one: readonly Order[], other: readonly Order[]): boolean {
  const identities = (orders: readonly Order[]): string[][] => orders.map((order) => chainOf(order).map(identityOf))
  return isSame(identities(one), identities(other))
}

/** For each order of a set, the index of the saved order that it is, or was a fallback of. A new one has none. */
export function originsOf(orders: readonly Order[], saved: readonly Order[]): (number | undefined)[] {
  const unclaimed = new Map(saved.map((order, index) => [index, chainOf(order).map(identityOf)]))
  return orders.map(identityOf).map((identity) => {
    const chains = [...unclaimed]
    const [index] =
      chains.find(([, [first]]) => first === identity) ?? chains.find(([, chain]) => chain.includes(identity)) ?? []
    if (index !== undefined) unclaimed.delete(index)
    return index
  })
}
