import { endTreaty } from '../../features/treaties/honour.ts'
import { setReadiness } from '../../features/turn/readiness.ts'
import type { RegentId } from '../../kernel/ids.ts'
import type { Domain } from '../../world/domain.ts'
import type { Treaty } from '../../world/treaty.ts'
import type { World } from '../../world/world.ts'

/** What a player leaves behind that would still act in the regent's name. */
export const LEFTOVERS = ['orders', 'stances', 'offers'] as const
export type Leftover = (typeof LEFTOVERS)[number]

/** All that bears the regent's signature and is not yet in force. */
function openOffersIn({ regent, treaties }: Domain): Treaty[] {
  return treaties.filter(({ status, from }) => status === 'signed' || (status === 'offered' && from === regent))
}

export function countLeftovers(domain: Domain): Record<Leftover, number> {
  return {
    orders: domain.orders.reduce((count, { orders }) => count + orders.length, domain.phase.bids.length),
    stances: domain.stances.length,
    offers: openOffersIn(domain).length,
  }
}

function dropOrders(world: World, regent: RegentId): void {
  const { orders, phase } = world.domain(regent)
  for (const { by: _, ...saved } of orders)
    world.confide({ type: 'orders-saved', regent, ...saved, orders: [], ready: false })
  if (phase.bids.length > 0) world.confide({ type: 'bids-placed', regent, bids: [] })
  if (!world.state.review.isOpen) setReadiness(world, regent, false)
}

function dropStances(world: World, regent: RegentId): void {
  for (const { side: _side, rp: _rp, ...scope } of world.domain(regent).stances)
    world.confide({ type: 'stance-dropped', regent, scope })
}

function dropOffers(world: World, regent: RegentId): void {
  for (const treaty of openOffersIn(world.domain(regent)))
    endTreaty(world, treaty, treaty.from === regent ? 'withdrawn' : 'declined', regent)
}

const DROPS: Record<Leftover, typeof dropOrders> = { orders: dropOrders, stances: dropStances, offers: dropOffers }

/** Takes back what an ousted player left. Nothing public depends on what that was, so a host learns none of it. */
export function dropLeftovers(world: World, regent: RegentId, leftovers: readonly Leftover[]): void {
  if (world.state.ended || world.state.regents.get(regent)?.dead !== false) return
  for (const leftover of leftovers) DROPS[leftover](world, regent)
}
