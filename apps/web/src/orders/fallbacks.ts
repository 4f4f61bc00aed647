import type { Order, Quote } from '@leyline/rules/orders'

/** An order's place in a set: which one, and how far down its fallbacks. */
export interface Slot {
  readonly index: number
  readonly depth: number
}

/** An order and its fallbacks, in the sequence in which they are tried. */
export function chainOf(order: Order | undefined): Order[] {
  if (!order) return []
  const { else: fallback, ...own } = order
  return [own, ...chainOf(fallback)]
}

export function quotesAlong(quote: Quote | null | undefined): Quote[] {
  return quote ? [quote, ...quotesAlong(quote.fallback)] : []
}

function linked([first, ...rest]: readonly Order[]): Order[] {
  return first ? [rest.length > 0 ? { ...first, else: linked(rest)[0] } : first] : []
}

/** Puts an order in a slot, or with none empties the slot, so that the next fallback moves up. */
export function withSlot(orders: readonly Order[], { index, depth }: Slot, ...order: [Order] | []): Order[] {
  return orders.toSpliced(index, 1, ...linked(chainOf(orders[index]).toSpliced(depth, 1, ...order)))
}

export function moved(orders: readonly Order[], from: number, to: number): Order[] {
  return orders.toSpliced(from, 1).toSpliced(to, 0, ...orders.slice(from, from + 1))
}
