import { compareWhen } from '../../kernel/calendar.ts'
import { Sight } from '../../world/sight.ts'
import type { WorldState } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { vetOrders } from '../quotes/quote.ts'

/**
 * Tells each regent of the saved orders that could run before, and now cannot. Nobody is made unready by it, since all
 * would see that, and so learn what the orders were about.
 */
export function flagSpoiledOrders(world: World, before: WorldState): void {
  const { domains, now, review } = world.state
  for (const { regent, orders: saved } of domains.values()) {
    if (world.regent(regent).dead || !before.domains.has(regent)) continue
    for (const { turn, phase, orders, by } of saved) {
      const when = { turn, phase }
      if (by === 'bot' || orders.length === 0 || (review.isOpen && compareWhen(when, now) === 0)) continue
      const quotes = vetOrders(world.sight(regent), when, orders)
      if (quotes.every(({ left }) => left !== null)) continue
      const spoiled = vetOrders(new Sight(before, regent), when, orders).flatMap(({ left, deed }, index) => {
        const quote = quotes[index]
        return left !== null && quote?.left === null ? [{ deed, reason: quote.warning ?? '' }] : []
      })
      if (spoiled.length > 0) world.confide({ type: 'orders-spoiled', regent, ...when, orders: spoiled })
    }
  }
}
