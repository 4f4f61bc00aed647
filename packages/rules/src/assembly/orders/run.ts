import { appraise, meansOf, type Appraisal, type Means } from '../../features/orders/appraise.ts'
import { fireBids, totalOf, type FiredBid } from '../../features/orders/bidding.ts'
import { secretBonusesFor } from '../../features/orders/bonuses.ts'
import type { Parsed } from '../../features/orders/kind.ts'
import { ordersFor } from '../../features/orders/saved.ts'
import { marginOf, type Challenge } from '../../kernel/dice/check.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { forbid, isRefusal } from '../../kernel/refusal.ts'
import { capitalised } from '../../kernel/words.ts'
import type { Order } from '../../world/order.ts'
import type { Override } from '../../world/review.ts'
import type { World } from '../../world/world.ts'
import { describeOrder, parseOrder } from './parse.ts'

interface Pending {
  readonly order: Parsed
  readonly place: string
}

function withBids(challenge: Challenge, bids: readonly FiredBid[], unseen: Challenge['modifiers']): Challenge {
  const totals = [
    ...unseen,
    { label: 'support', amount: totalOf(bids, 'support') },
    { label: 'opposition', amount: -totalOf(bids, 'oppose') },
  ]
  return { ...challenge, modifiers: [...challenge.modifiers, ...totals.filter(({ amount }) => amount !== 0)] }
}

/** An override turns a result by as little as it can, and leaves the dice as they fell. */
function overridden(margin: number, result: Override['result'] | undefined): number {
  if (result === undefined) return margin
  return result === 'success' ? Math.max(0, margin) : Math.min(-1, margin)
}

/** One regent's orders for the phase that is being resolved, as they are worked through. */
export class OrderQueue {
  readonly #world: World
  readonly #regent: RegentId
  #pending: Pending[] = []
  #acted = false

  constructor(world: World, regent: RegentId, orders = ordersFor(world.sight(regent))) {
    this.#world = world
    this.#regent = regent
    for (const [index, written] of orders.entries()) this.add(written, String(index + 1))
  }

  get means(): Means {
    return meansOf(this.#world.sight(this.#regent), this.#acted)
  }

  /** An order that names something which is gone is void at once, and its fallback takes its place. */
  add(written: Order, place: string): void {
    const regent = this.#regent
    const sight = this.#world.sight(regent)
    const order = parseOrder(sight, written)
    if (!isRefusal(order)) return void this.#pending.push({ order, place })
    const deed = describeOrder(sight, written)
    this.#world.confide({ type: 'order-voided', regent, place, kind: written.do, deed, reason: order.message })
    if (written.else) this.add(written.else, `${place}/else`)
  }

  /** Runs what takes effect before initiative. A fallback that does not waits for its regent's turn. */
  runEarly(): void {
    this.#runWhile(({ kind }) => kind.early ?? false)
  }

  runRest(): void {
    this.#runWhile(() => true)
  }

  #runWhile(isDue: (order: Parsed) => boolean): void {
    this.#pending = this.#pending.flatMap((first) => {
      let next: Pending | null = first
      while (next && isDue(next.order)) next = this.#run(next)
      return next ?? []
    })
  }

  /** Gives the order's fallback if it has become impossible. */
  #run({ order, place }: Pending): Pending | null {
    const sight = this.#world.sight(this.#regent)
    const run = { regent: this.#regent, place, kind: order.kind.id, deed: order.kind.describe(order.values, sight) }
    const ruled = this.#override(place)
    const appraisal = ruled === 'void' ? forbid('The referee has ruled it void.') : appraise(sight, order, this.means)
    if (isRefusal(appraisal)) {
      this.#world.confide({ type: 'order-voided', ...run, reason: appraisal.message })
      return order.fallback && { order: order.fallback, place: `${place}/else` }
    }
    this.pay(appraisal, run.deed)

    const world = this.#world
    const { plan, challenge, takes } = appraisal
    const stakes = challenge && order.kind.stakes?.(order.values)
    const bids = stakes ? fireBids(world, this.#regent, stakes) : []
    const check = challenge && world.check({ roller: this.#regent, label: 'action', place }, withBids(challenge, bids, secretBonusesFor(world.state, this.#regent, order)))
    const context = {
      world,
      place,
      margin: overridden(check ? marginOf(check) : 0, ruled),
      deedsOf: (regent: RegentId) => deedsOf(world, regent),
    }
    if (context.margin < 0) plan.fail?.(context)
    const success = context.margin >= 0 && plan.succeed(context) !== 'missed'

    world.confide({
      type: 'order-resolved',
      ...run,
      success,
      check,
      byLieutenant: takes === 'lieutenant',
      ...(ruled === (success ? 'success' : 'failure') && { overridden: true }),
    })
    for (const { regent, declaration, side, rp } of bids)
      world.confide({ type: 'bid-fired', regent, declaration, side, rp, success })
    return null
  }

  #override(place: string): Override['result'] | undefined {
    return this.#world.state.review.amendments.overrides.find(
      (ruled) => ruled.regent === this.#regent && ruled.place === place,
    )?.result
  }

  pay({ price, plan, takes, uses }: Appraisal, deed: string): void {
    const bid = plan.check?.bid ?? 0
    book(this.#world, this.#regent, capitalised(deed), [
      { label: 'Cost', rp: bid - price.rp, gb: -price.gb },
      { label: 'Added to the roll', rp: -bid },
    ])
    for (const use of uses) this.#world.confide({ type: 'allowance-used', regent: this.#regent, ...use })
    if (takes === 'action') this.#acted = true
  }
}

function deedsOf(world: World, regent: RegentId): string[] {
  const sight = world.sight(regent)
  return ordersFor(sight).map((order) => describeOrder(sight, order))
}
