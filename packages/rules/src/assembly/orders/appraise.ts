import { editionOf } from '../../editions/registry.ts'
import { isOffered } from '../../features/orders/fields.ts'
import { figuresOf, type Attempt, type OrderKind, type Plan } from '../../features/orders/kind.ts'
import { targetsOf } from '../../features/orders/realm-action.ts'
import type { Challenge } from '../../kernel/dice/check.ts'
import { exactGold, sumOfGold } from '../../kernel/gold.ts'
import { forbid, isRefusal, type Refusal } from '../../kernel/refusal.ts'
import { usedOf } from '../../world/domain.ts'
import type { Draft } from '../../world/order.ts'
import { isBlooded } from '../../world/regent.ts'
import { Sight } from '../../world/sight.ts'
import { challengeFor } from './challenge.ts'
import {
  LIEUTENANT,
  meansAfter,
  shortfall,
  slotsIn,
  slotsLeft,
  takenFor,
  type Means,
  type Outlay,
  type Takes,
} from './means.ts'

/** An order that can be carried out, and all that it takes. */
export interface Appraisal extends Outlay {
  readonly plan: Plan
  readonly takes: Takes
  /** Before anyone else's bids. */
  readonly challenge: Challenge | null
  /** With a realm action, each of its targets. The outlay is then theirs together, and the rest is the first one's. */
  readonly targets?: readonly (Appraisal & { readonly where: string })[]
}

/** What an order would take if it ran, and why it cannot. One that cannot even be planned has no terms. */
export type Estimate =
  | { readonly terms: Appraisal; readonly refusal: undefined }
  | { readonly terms: Appraisal | undefined; readonly refusal: Refusal }

/** Where one target stands in a realm action. */
export interface RealmPlace {
  readonly earlier: readonly Draft[]
  /** The target that took the action, if one has. */
  readonly lead: Appraisal | undefined
}

export function barOf(sight: Sight, kind: OrderKind): Refusal | undefined {
  if (sight.me.dead) return forbid('The dead give no orders.')
  if (!isOffered(kind, sight.options))
    return forbid(`“${kind.title}” belongs to full war, and this campaign plays simple war.`)
  if (kind.takes === 'action' && !isBlooded(sight.me)) return forbid('The unblooded cannot take domain actions.')
  return kind.barred?.(sight, figuresOf(kind, sight.ruleset))
}

function takenByFurther(sight: Sight, means: Means, { realm }: OrderKind): Takes | Refusal {
  if (realm?.each !== 'court action') return 'free action'
  if (slotsLeft(sight, means, 'court action') > 0) return 'court action'
  return forbid('Each province after the first takes a court action, and your court has none left to give.')
}

function refuseBid({ ruleset }: Sight, takes: Takes, { check }: Plan): Refusal | undefined {
  if (takes !== 'lieutenant' || !check?.bid || editionOf(ruleset).round.lieutenant.bids) return undefined
  return forbid('This would be your lieutenant’s action, and a lieutenant adds no RP to a roll.')
}

/** An order with one target, or one target of a realm action. */
export function estimateTarget(sight: Sight, attempt: Attempt, means: Means, place?: RealmPlace): Estimate {
  const { kind, values } = attempt
  const bar = barOf(sight, kind) ?? (place && kind.realm?.refuseBeside(sight, place.earlier, values))
  if (bar?.code === 'not-allowed') return { terms: undefined, refusal: bar }
  const plan = kind.plan(values, sight, figuresOf(kind, sight.ruleset))
  if (isRefusal(plan)) return { terms: undefined, refusal: bar ?? plan }

  const { check, uses = [], freeOnce } = plan
  const lead = place?.lead
  const spent = uses.find(({ key, amount, limit }) => usedOf(means, key) + amount > limit)
  const gift = !place && freeOnce !== undefined && usedOf(means, freeOnce) === 0 ? freeOnce : undefined
  const wanted = plan.isFree ? editionOf(sight.ruleset).round.free : kind.takes
  const taken = lead ? takenByFurther(sight, means, kind) : takenFor(sight, means, gift ? 'free action' : wanted)
  const takes = isRefusal(taken) ? kind.takes : taken
  const key = takes === 'lieutenant' ? LIEUTENANT : gift
  const roll = check && challengeFor(sight, attempt, check, means, lead?.slots.includes('character action') ?? false)
  const price = { rp: (plan.rp ?? 0) + (check?.bid ?? 0), gb: exactGold(plan.gb ?? 0) }
  const lack = isRefusal(taken) ? taken : (refuseBid(sight, lead?.takes ?? takes, plan) ?? shortfall(price, means))
  return {
    terms: {
      plan,
      price,
      takes,
      slots: [...slotsIn(takes), ...(roll?.slots ?? [])],
      uses: [...uses.map(({ key, amount }) => ({ key, amount })), ...(key === undefined ? [] : [{ key, amount: 1 }])],
      challenge: roll?.challenge ?? null,
    },
    refusal: bar ?? plan.lack ?? (spent && forbid(spent.spent)) ?? lack,
  }
}

function together(lead: Appraisal, targets: NonNullable<Appraisal['targets']>): Appraisal {
  const rp = targets.reduce((sum, { price }) => sum + price.rp, 0)
  return {
    ...lead,
    targets,
    price: { rp, gb: sumOfGold(targets.map(({ price }) => price.gb)) },
    slots: targets.flatMap(({ slots }) => slots),
    uses: targets.flatMap(({ uses }) => uses),
  }
}

export function estimate(sight: Sight, order: Attempt, means: Means): Estimate {
  const { kind } = order
  const drafts = targetsOf(order)
  if (drafts.length === 1) return estimateTarget(sight, { kind, values: drafts[0] }, means)
  const targets: (Appraisal & { where: string })[] = []
  let left = means
  let flaw: Refusal | undefined
  for (const [index, values] of drafts.entries()) {
    const place = { earlier: drafts.slice(0, index), lead: targets[0] }
    // The purse is weighed against the whole price, below.
    const single = estimateTarget(sight, { kind, values }, { ...left, rp: Infinity, gb: Infinity }, place)
    flaw ??= single.refusal
    const { terms } = single
    if (!terms) return flaw ? { terms, refusal: flaw } : single
    targets.push({ ...terms, where: sight.where(String(values[kind.realm?.key ?? 'in'])) })
    left = meansAfter(left, terms)
  }
  const terms = together(targets[0] as Appraisal, targets)
  return { terms, refusal: flaw ?? shortfall(terms.price, means) }
}

/** The one check of an order. It runs when the order is saved, and again for each target when its turn comes. */
export function appraise(sight: Sight, order: Attempt, means: Means): Appraisal | Refusal {
  const { terms, refusal } = estimate(sight, order, means)
  return refusal ?? terms
}
