import { extendLeyLine } from '../../features/ley/orders/extend.ts'
import { forgeLeyLine } from '../../features/ley/orders/forge.ts'
import { hookUp } from '../../features/ley/orders/hook-up.ts'
import { leyLink } from '../../features/ley/orders/ley-link.ts'
import { leyUpkeep } from '../../features/ley/orders/ley-upkeep.ts'
import { useItem } from '../../features/ley/orders/use-item.ts'
import { SPELLS } from '../../features/magic/spell-book.ts'
import { claim, court, tax } from '../../features/maintenance/settings.ts'
import type { OrderKind } from '../../features/orders/kind.ts'
import { defineStance } from '../../features/orders/stance.ts'
import type { Draft } from '../../world/order.ts'
import { DOMAIN_ORDERS } from './domain-orders.ts'

const DEEDS: readonly OrderKind[] = [
  tax,
  court,
  claim,
  leyUpkeep,
  forgeLeyLine,
  hookUp,
  extendLeyLine,
  leyLink,
  useItem,
  ...DOMAIN_ORDERS,
  ...SPELLS,
]

/** Every kind of order. Parsing, forms, house rules and the rules reference all read this list. */
export const ORDER_KINDS: readonly OrderKind[] = [...DEEDS, defineStance(DEEDS)]

export function kindOf(order: Draft): OrderKind | undefined {
  return ORDER_KINDS.find(
    (kind) =>
      kind.tag.do === order.do && (kind.tag.spell ?? order.spell) === order.spell && (kind.recognises?.(order) ?? true),
  )
}

/** A set's orders with their indexes, in the sequence in which they run. */
export function inSequence<T extends Draft>(orders: readonly T[]): [number, T][] {
  const isEarly = (order: Draft): number => Number(kindOf(order)?.early ?? false)
  return [...orders.entries()].sort(([, a], [, b]) => isEarly(b) - isEarly(a))
}
