import { appraise, meansAfter, meansOf, outOfActions, type Means, type Takes } from '../../features/orders/appraise.ts'
import type { OrderKind, Parsed, Price } from '../../features/orders/kind.ts'
import { compareWhen, isRound, type Phase, type When } from '../../kernel/calendar.ts'
import { oddsOf, type Challenge } from '../../kernel/dice/check.ts'
import { forbid, isRefusal, type Refusal, type RefusalCode } from '../../kernel/refusal.ts'
import type { Order } from '../../world/order.ts'
import type { Sight } from '../../world/sight.ts'
import { describeOrder, parseOrder } from './parse.ts'
import { kindOf } from './registry.ts'

/** What a player is told of an order before it runs. */
export interface Quote {
  readonly deed: string
  readonly price: Price
  /** What he has once it and the orders before it are paid for. */
  readonly left: Price
  readonly challenge: Challenge | null
  /** From 0 to 1, if nobody else bids. */
  readonly odds: number | null
  readonly takes: Takes
  /** Why the whole set cannot be saved. */
  readonly refusal: Refusal | null
  readonly warning: string | null
  readonly fallback: Quote | null
}

export function isGivenIn({ takes }: OrderKind, phase: Phase): boolean {
  return takes === 'setting' ? phase === 'maintenance' : isRound(phase)
}

function misplaced(order: Parsed | null, phase: Phase): Refusal | undefined {
  if (!order) return undefined
  if (isGivenIn(order.kind, phase)) return misplaced(order.fallback, phase)
  return forbid(`“${order.kind.title}” is an order for ${isRound(phase) ? 'maintenance' : 'an action round'}.`)
}

function unpriced(deed: string, takes: Takes, { rp, gb }: Means): Quote {
  return {
    deed,
    takes,
    price: { rp: 0, gb: 0 },
    left: { rp, gb },
    challenge: null,
    odds: null,
    refusal: null,
    warning: null,
    fallback: null,
  }
}

/** Says why an order that cannot run now may still be saved. */
type Excuse = (code: RefusalCode) => string | undefined

function quote(sight: Sight, order: Parsed, means: Means, excuse: Excuse): [Quote, Means] {
  const base = {
    ...unpriced(order.kind.describe(order.values, sight), order.kind.takes, means),
    fallback:
      order.fallback && quote(sight, order.fallback, means, () => 'The fallback is checked again if it is needed.')[0],
  }
  const appraisal = appraise(sight, order, means)
  if (isRefusal(appraisal)) {
    const reason = excuse(appraisal.code)
    if (reason === undefined) return [{ ...base, refusal: appraisal }, means]
    // Whatever else an earlier order supplies, there must be an action left to take this one with.
    const spent = order.kind.takes === 'action' ? outOfActions(sight, means) : undefined
    if (spent && excuse(spent.code) === undefined) return [{ ...base, refusal: spent }, means]
    return [
      { ...base, warning: `${appraisal.message} ${reason}` },
      { ...means, acted: means.acted || order.kind.takes === 'action' },
    ]
  }
  const { price, takes, challenge, plan } = appraisal
  const after = meansAfter(means, appraisal)
  const left = { rp: after.rp, gb: after.gb }
  return [
    { ...base, price, takes, challenge, left, odds: challenge && oddsOf(challenge), warning: plan.caution ?? null },
    after,
  ]
}

const LATER = 'It is for a later phase, and is checked in full when it runs.'

/** Prices a set of orders from what their regent can see, in the sequence in which they would run. */
export function quoteOrders(sight: Sight, when: When, orders: readonly Order[]): Quote[] {
  const isLater = compareWhen(when, sight.now) > 0
  const supplied = new Set<RefusalCode>()
  const quotes: Quote[] = []
  let means = meansOf(sight)

  const isEarly = (order: Order): number => Number(kindOf(order)?.early ?? false)
  for (const [index, order] of [...orders.entries()].sort(([, a], [, b]) => isEarly(b) - isEarly(a))) {
    const read = parseOrder(sight, order)
    const parsed = isRefusal(read) ? read : (misplaced(read, when.phase) ?? read)
    if (isRefusal(parsed)) {
      quotes[index] = {
        ...unpriced(describeOrder(sight, order), kindOf(order)?.takes ?? 'action', means),
        refusal: parsed,
      }
      continue
    }
    const [quoted, after] = quote(sight, parsed, means, (code) => {
      if (isLater) return LATER
      if (parsed.tentative) return 'It is tentative, and is void unless that changes.'
      return supplied.has(code) ? 'An earlier order may change that; if not, this one is void.' : undefined
    })
    quotes[index] = { ...quoted, warning: quoted.warning ?? (isLater ? LATER : null) }
    means = after
    for (const lack of parsed.kind.supplies ?? []) supplied.add(lack)
  }
  return quotes
}
