import type { RegentId } from '@leyline/rules/kernel'
import type { Order } from '@leyline/rules/orders'
import type { Sight } from '@leyline/rules/world'

const HOSTILE = new Set<unknown>([
  ...['declare-war', 'contest', 'espionage', 'pillage', 'conquer', 'investiture', 'move-troops'],
  ...['blight', 'mass-destruction', 'subversion', 'scry', 'transport', 'dispel-realm-magic'],
])

function isHostile({ do: kind, spell, steps, ask }: Order): boolean {
  return HOSTILE.has(spell ?? kind) || Number(steps) < 0 || ask === 'tribute' || ask === 'fealty'
}

function namesIn(value: unknown): string[] {
  return [value].flat().filter((name) => typeof name === 'string')
}

/** The provinces in which an order has its effect. */
export function sitesOf(sight: Sight, order: Order): string[] {
  const aims = [order.to, order.target, order.provinces].flatMap(namesIn).filter((id) => sight.hasProvince(id))
  return aims.length > 0 ? aims : namesIn(order.in).filter((id) => sight.hasProvince(id))
}

/** Whom a bot's order would hurt. A sighted line has no known owner, so it may be that of any source beside it. */
export function victimsOf(sight: Sight, order: Order): RegentId[] {
  if (order.between)
    return namesIn(order.between)
      .flatMap((id) => sight.province(id).holdings)
      .flatMap(({ type, regent }) => (type === 'source' ? [regent] : []))
  if (!isHostile(order)) return []
  const named = [order.regent, order.on, order.about, order.with].flatMap(namesIn)
  if (named.length > 0) return named
  const rulers = sitesOf(sight, order).flatMap((id) => sight.province(id).ruler ?? [])
  return order.do === 'move-troops' ? rulers.filter((ruler) => sight.me.wars.includes(ruler)) : rulers
}
