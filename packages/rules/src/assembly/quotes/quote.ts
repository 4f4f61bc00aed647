import { bidOn } from '../../features/orders/bidding.ts'
import type { Parsed } from '../../features/orders/kind.ts'
import { ordersFor, savedFor } from '../../features/orders/saved.ts'
import { stakedOn } from '../../features/orders/stance.ts'
import { compareWhen, type When } from '../../kernel/calendar.ts'
import { isRefusal, type Refusal } from '../../kernel/refusal.ts'
import type { Bid } from '../../world/bid.ts'
import type { Order } from '../../world/order.ts'
import type { Sight } from '../../world/sight.ts'
import { estimate } from '../orders/appraise.ts'
import type { Means } from '../orders/means.ts'
import { describeOrder, parseOrderFor } from '../orders/parse.ts'
import { inSequence, kindOf } from '../orders/rulebook.ts'
import { Forecast } from '../planning/forecast.ts'
import { foresee } from '../planning/rehearsal.ts'
import { originsOf } from './standing.ts'
import { isEndangered, priced, unpriced, warned, type Quote } from './terms.ts'
import { Vetting } from './vetting.ts'

/** How things are taken to be when an order's turn comes. */
interface Outlook {
  readonly sight: Sight
  readonly means: Means
}

const DEPENDS = 'It counts on what comes before it, and is void if that fails.'
const SPOILT = 'That is how the orders before it should leave things, and it would then be void.'
const FALLBACK = 'The fallback is checked again if it is needed.'

/** An order's terms in the first outlook that can price it, and what keeps it from running in the first of all. */
function quoteIn(outlooks: readonly [Outlook, ...Outlook[]], order: Parsed): [Quote, Refusal | undefined] {
  const deed = order.kind.describe(order.values, outlooks[0].sight)
  const estimates = outlooks.map(({ sight, means }) => estimate(sight, order, means))
  const terms = estimates.find((each) => each.terms)?.terms
  const [fallback, lack] = order.fallback ? quoteIn(outlooks, order.fallback) : []
  return [
    {
      ...(terms ? priced(deed, terms, outlooks[0].means) : unpriced(deed, order.kind.takes)),
      fallback: fallback ? warned(fallback, lack ? `${lack.message} ${FALLBACK}` : null) : null,
    },
    estimates[0]?.refusal,
  ]
}

/** Judges each order as if it were newly given, save those that `stands` lets through as void. */
function walk(
  sight: Sight,
  when: When,
  orders: readonly Order[],
  forecast: Forecast | null,
  stands: (index: number) => boolean = () => false,
): Quote[] {
  const vetting = new Vetting(sight, orders, compareWhen(when, sight.now) > 0)
  const quotes: Quote[] = []
  for (const [rank, [index, written]] of inSequence(sight.ruleset, orders).entries()) {
    const objected = (quote: Quote, refusal: Refusal): Quote => {
      if (!stands(index)) return { ...quote, refusal }
      forecast?.run(written, index)
      const outcome = written.else ? 'its fallback runs instead' : 'it is void and costs nothing'
      return { ...quote, left: null, odds: null, warning: `${refusal.message} Unless that changes, ${outcome}.` }
    }
    const order = parseOrderFor(when.phase, sight, written)
    if (isRefusal(order)) {
      quotes[index] = objected(
        unpriced(describeOrder(sight, written), kindOf(sight.ruleset, written)?.takes ?? 'action'),
        order,
      )
      continue
    }

    const present = { sight, means: vetting.means }
    const [quote, lack] = quoteIn(forecast ? [forecast, present] : [present], order)
    const objection = vetting.objectionTo(order, rank > 0 && !lack)
    if (objection) {
      quotes[index] = objected(quote, objection)
      if (stands(index)) vetting.admitFallback(order)
      continue
    }

    const depends = forecast && estimate(sight, order, vetting.means).refusal ? DEPENDS : null
    const doubt = lack && `${lack.message} ${vetting.excuseFor(order, lack) ?? SPOILT}`
    quotes[index] = warned(quote, doubt ?? vetting.later ?? depends)
    forecast?.run(written, index, lack !== undefined && vetting.hopeFor(order, lack) !== undefined)
    vetting.admit(order)
  }
  return quotes
}

/** An order that is already saved is never refused, unless a new one that runs before it is what makes it impossible. */
function quoteSet(sight: Sight, when: When, orders: readonly Order[], opening: Sight | null): Quote[] {
  const saved = savedFor(sight.domain, when)?.orders ?? []
  const origins = originsOf(orders, saved)
  const sequence = inSequence(sight.ruleset, orders).map(([index]) => index)
  let before: Quote[] | undefined
  const stands = (index: number): boolean => {
    const origin = origins[index]
    if (origin === undefined) return false
    if (sequence.slice(0, sequence.indexOf(index)).every((earlier) => origins[earlier] !== undefined)) return true
    before ??= walk(sight, when, saved, null, () => true)
    return before[origin]?.left === null
  }
  const quotes = walk(sight, when, orders, opening && new Forecast(opening, orders), stands)
  return withStakes(quotes, orders, stakedOn((opening ?? sight).domain.stances, orders))
}

/** Warns each order that the regent's own stances could leave unpaid, and the stances of the set with it. */
function withStakes(quotes: readonly Quote[], orders: readonly Order[], rp: number): Quote[] {
  const [first] = quotes.filter((quote) => isEndangered(quote, rp))
  const risk = `Your stances may spend ${rp} RP first, and leave too few to`
  return quotes.map((quote, index) => {
    if (isEndangered(quote, rp)) return warned(quote, `${risk} pay for this order. It would then be void.`)
    const isStake = orders[index]?.do === 'stance' && orders[index].side !== 'none'
    return warned(quote, first && isStake ? `${risk} ${first.deed}. That order would then be void.` : null)
  })
}

/**
 * Prices a set of orders from what their regent can see. Each is priced as things should stand when its turn comes:
 * from the phase's `opening`, with the orders before it rehearsed.
 */
export function quoteOrders(
  sight: Sight,
  when: When,
  orders: readonly Order[],
  opening = foresee(sight, when),
): Quote[] {
  return quoteSet(sight, when, orders, opening)
}

/** Refuses just what `quoteOrders` does, but prices as things stand, and so rehearses nothing unless it would refuse. */
export function vetOrders(sight: Sight, when: When, orders: readonly Order[]): Quote[] {
  const quotes = quoteSet(sight, when, orders, null)
  const mayDepend = orders.length > 1 && compareWhen(when, sight.now) === 0
  return mayDepend && quotes.some(({ refusal }) => refusal) ? quoteSet(sight, when, orders, sight) : quotes
}

/** Says so if bids on the actions that were declared could leave too few RP for the bidder's own orders. */
export function bidWarning(sight: Sight, bids: readonly Bid[]): string | null {
  const { phase, stances } = sight.domain
  const rp = phase.declarations.reduce((sum, declared) => sum + (bidOn(declared, bids, stances)?.rp ?? 0), 0)
  if (rp === 0) return null
  const quote = quoteOrders(sight, sight.now, ordersFor(sight)).find((each) => isEndangered(each, rp))
  if (!quote) return null
  return `If these ${rp} RP are spent before your turn comes, too few are left to ${quote.deed}, and that order is void.`
}
