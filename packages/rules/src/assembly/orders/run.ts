import { editionOf } from '../../editions/registry.ts'
import { fireBids, totalOf, type FiredBid } from '../../features/orders/bidding.ts'
import { secretBonusesFor } from '../../features/orders/bonuses.ts'
import { challengeOf } from '../../features/orders/checks.ts'
import type { Attempt, Parsed, RoundSlot } from '../../features/orders/kind.ts'
import { targetsOf } from '../../features/orders/realm-action.ts'
import { ordersFor } from '../../features/orders/saved.ts'
import { aided, marginOf, type Challenge, type Modifier } from '../../kernel/dice/check.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { forbid, isRefusal } from '../../kernel/refusal.ts'
import { capitalised } from '../../kernel/words.ts'
import type { Order } from '../../world/order.ts'
import type { Override } from '../../world/review.ts'
import type { World } from '../../world/world.ts'
import { estimateTarget, type Appraisal, type RealmPlace } from './appraise.ts'
import { meansOf, type Means } from './means.ts'
import { describeOrder, parseOrder } from './parse.ts'

interface Pending {
  readonly order: Parsed
  readonly place: string
}

function withBids(challenge: Challenge, bids: readonly FiredBid[], unseen: readonly Modifier[]): Challenge {
  return aided(challenge, [
    ...unseen,
    { label: 'support', amount: totalOf(bids, 'support') },
    { label: 'opposition', amount: -totalOf(bids, 'oppose') },
  ])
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
  readonly #isPromised: boolean
  #pending: Pending[] = []
  #spent: readonly RoundSlot[] = []

  /** `set` is all the regent's orders for the phase, where they are not all added at once. */
  constructor(world: World, regent: RegentId, orders = ordersFor(world.sight(regent)), set = orders) {
    this.#world = world
    this.#regent = regent
    this.#isPromised = meansOf(world.sight(regent), set).isPromised
    for (const [index, written] of orders.entries()) this.add(written, String(index + 1))
  }

  get means(): Means {
    return { ...meansOf(this.#world.sight(this.#regent)), spent: this.#spent, isPromised: this.#isPromised }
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

  /** Gives the order's fallback if it has become impossible, which a realm action has only if all its targets are. */
  #run({ order, place }: Pending): Pending | null {
    const targets = targetsOf(order)
    let lead: Appraisal | undefined
    for (const [index, values] of targets.entries()) {
      const among = targets.length > 1 ? { earlier: targets.slice(0, index), lead } : undefined
      const ran = this.#runTarget({ kind: order.kind, values }, index === 0 ? place : `${place}/also-${index}`, among)
      lead ??= ran
    }
    return lead ? null : order.fallback && { order: order.fallback, place: `${place}/else` }
  }

  #runTarget(attempt: Attempt, place: string, among: RealmPlace | undefined): Appraisal | undefined {
    const [world, regent] = [this.#world, this.#regent]
    const { kind, values } = attempt
    const sight = world.sight(regent)
    const run = { regent, place, kind: kind.id, deed: kind.describe(values, sight) }
    const ruled = this.#override(place)
    const { terms, refusal } = estimateTarget(sight, attempt, this.means, among)
    const appraisal = ruled === 'void' ? forbid('The referee has ruled it void.') : (refusal ?? terms)
    if (isRefusal(appraisal)) return void world.confide({ type: 'order-voided', ...run, reason: appraisal.message })
    this.pay(appraisal, run.deed)

    const edition = editionOf(sight.ruleset)
    const { plan, challenge } = appraisal
    const stakes = challenge && kind.stakes?.(values)
    const bids = stakes ? fireBids(world, edition.bids, regent, stakes) : []
    const unseen = [...(plan.check?.unseen?.(world) ?? []), ...secretBonusesFor(world.state, regent, attempt)]
    const check =
      challenge && world.check({ roller: regent, label: 'action', place }, withBids(challenge, bids, unseen))
    const context = {
      world,
      place,
      margin: overridden(check ? marginOf(check) : 0, ruled),
      deedsOf: (other: RegentId) => deedsOf(world, other),
      challenge: (other: RegentId, target: number) => challengeOf(edition.checks, world.sight(other), target),
    }
    if (context.margin < 0) plan.fail?.(context)
    const success = context.margin >= 0 && plan.succeed(context) !== 'missed'

    world.confide({
      type: 'order-resolved',
      ...run,
      success,
      check,
      byLieutenant: (among?.lead ?? appraisal).takes === 'lieutenant',
      ...(ruled === (success ? 'success' : 'failure') && { overridden: true }),
    })
    for (const { regent: bidder, declaration, side, rp } of bids)
      world.confide({ type: 'bid-fired', regent: bidder, declaration, side, rp, success })
    return appraisal
  }

  #override(place: string): Override['result'] | undefined {
    return this.#world.state.review.amendments.overrides.find(
      (ruled) => ruled.regent === this.#regent && ruled.place === place,
    )?.result
  }

  pay({ price, plan, slots, uses }: Appraisal, deed: string): void {
    const bid = plan.check?.bid ?? 0
    book(this.#world, this.#regent, capitalised(deed), [
      { label: 'Cost', rp: bid - price.rp, gb: -price.gb },
      { label: 'Added to the roll', rp: -bid },
    ])
    for (const use of uses) this.#world.confide({ type: 'allowance-used', regent: this.#regent, ...use })
    this.#spent = [...this.#spent, ...slots]
  }
}

function deedsOf(world: World, regent: RegentId): string[] {
  const sight = world.sight(regent)
  return ordersFor(sight).map((order) => describeOrder(sight, order))
}
