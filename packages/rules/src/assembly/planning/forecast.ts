import { concludeTreaties } from '../../features/treaties/honour.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { isRefusal } from '../../kernel/refusal.ts'
import type { Order } from '../../world/order.ts'
import type { Sight } from '../../world/sight.ts'
import { estimate } from '../orders/appraise.ts'
import { shortfall, type Means } from '../orders/means.ts'
import { parseOrder } from '../orders/parse.ts'
import { inSequence } from '../orders/rulebook.ts'
import { OrderQueue } from '../orders/run.ts'
import { withStandIns } from './assumptions.ts'
import { rehearsalOf, type Rehearsal } from './rehearsal.ts'

/** One phase's rehearsal, taken an order at a time so that each can be looked at as its turn comes. */
export class Forecast {
  readonly #world: Rehearsal
  readonly #regent: RegentId
  readonly #queue: OrderQueue

  constructor(opening: Sight, orders: readonly Order[]) {
    this.#regent = opening.me.id
    this.#world = rehearsalOf(withStandIns(opening), this.#regent)
    this.#queue = new OrderQueue(this.#world, this.#regent, [], orders)
    concludeTreaties(this.#world)
  }

  get sight(): Sight {
    return this.#world.sight(this.#regent)
  }

  get means(): Means {
    return this.#queue.means
  }

  /** An order that is `hopeful` hangs on what cannot be rehearsed, such as what a search finds, and is only paid for. */
  run(order: Order, index: number, hopeful = false): void {
    const parsed = parseOrder(this.sight, order)
    const terms = hopeful && !isRefusal(parsed) ? estimate(this.sight, parsed, this.means).terms : undefined
    if (terms && !shortfall(terms.price, this.means)) return this.#queue.pay(terms, order.do)
    this.#queue.add(order, String(index + 1))
    this.#queue.runRest()
  }
}

/** What a regent can expect to see when the turn comes of one order of a set. An index past the last is a new order. */
export function sightBefore(opening: Sight, orders: readonly Order[], index: number): Sight {
  const forecast = new Forecast(opening, orders)
  for (const [at, order] of inSequence(opening.ruleset, orders)) {
    if (at === index) break
    forecast.run(order, at)
  }
  return forecast.sight
}
