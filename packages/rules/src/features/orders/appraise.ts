import type { Challenge } from '../../kernel/dice/check.ts'
import { exactGold, goldText } from '../../kernel/gold.ts'
import { forbid, isRefusal, refuse, type Refusal } from '../../kernel/refusal.ts'
import type { Domain } from '../../world/domain.ts'
import { isBlooded } from '../../world/regent.ts'
import type { Sight } from '../../world/sight.ts'
import { bloodlineChallenge } from './bloodline.ts'
import { bonusesFor } from './bonuses.ts'
import { figuresOf, type OrderKind, type Parsed, type Plan, type Price } from './kind.ts'

/** What a regent has left to spend in a phase. */
export interface Means extends Pick<Domain, 'rp' | 'gb' | 'used'> {
  readonly acted: boolean
}

export type Takes = OrderKind['takes'] | 'lieutenant'

/** An order that can be carried out, and all that it takes. */
export interface Appraisal {
  readonly plan: Plan
  /** With any RP that he adds to the roll. */
  readonly price: Price
  readonly takes: Takes
  readonly uses: Domain['used']
  /** Before anyone else's bids. */
  readonly challenge: Challenge | null
}

const LIEUTENANT = 'lieutenant’s action'

function usedOf({ used }: Pick<Means, 'used'>, key: string): number {
  return used.reduce((sum, use) => sum + (use.key === key ? use.amount : 0), 0)
}

export function barOf(sight: Sight, kind: OrderKind): Refusal | undefined {
  if (sight.me.dead) return forbid('The dead give no orders.')
  if (kind.takes === 'action' && !isBlooded(sight.me)) return forbid('The unblooded cannot take domain actions.')
  return kind.barred?.(sight, figuresOf(kind, sight.ruleset))
}

/** Why neither he nor a lieutenant can take another action this round. */
export function outOfActions({ domain }: Sight, means: Means): Refusal | undefined {
  if (!means.acted) return undefined
  if (domain.lieutenants.length === 0)
    return refuse('no-action-left', 'You have one action a round, and no lieutenant to take another.')
  return usedOf(means, LIEUTENANT) > 0
    ? forbid('You have one action a round, and your lieutenant has acted this turn.')
    : undefined
}

/** An action is free while its allowance lasts, then the regent's own, and after that his lieutenant's. */
function slotFor(
  sight: Sight,
  kind: OrderKind,
  { freeOnce }: Plan,
  means: Means,
): { takes: Takes; key?: string } | Refusal {
  if (kind.takes !== 'action') return { takes: kind.takes }
  if (freeOnce !== undefined && usedOf(means, freeOnce) === 0) return { takes: 'free action', key: freeOnce }
  if (!means.acted) return { takes: 'action' }
  return outOfActions(sight, means) ?? { takes: 'lieutenant', key: LIEUTENANT }
}

export function shortfall({ rp, gb }: Price, means: Means): Refusal | undefined {
  if (rp > Math.max(0, means.rp)) return refuse('no-regency', `It costs ${rp} RP, and you have ${means.rp} left.`)
  if (gb > Math.max(0, means.gb))
    return refuse('no-gold', `It costs ${goldText(gb)} GB, and you have ${goldText(means.gb)} left.`)
  return undefined
}

/** What an order would take if it ran, and why it cannot. One that cannot even be planned has no terms. */
export type Estimate =
  | { readonly terms: Appraisal; readonly refusal: undefined }
  | { readonly terms: Appraisal | undefined; readonly refusal: Refusal }

export function estimate(sight: Sight, { kind, values }: Parsed, means: Means): Estimate {
  const bar = barOf(sight, kind)
  if (bar?.code === 'not-allowed') return { terms: undefined, refusal: bar }
  const plan = kind.plan(values, sight, figuresOf(kind, sight.ruleset))
  if (isRefusal(plan)) return { terms: undefined, refusal: bar ?? plan }

  const { check, uses = [] } = plan
  const spent = uses.find(({ key, amount, limit }) => usedOf(means, key) + amount > limit)
  const slot = slotFor(sight, kind, plan, means)
  const { takes, key } = isRefusal(slot) ? { takes: kind.takes, key: undefined } : slot
  const own = { label: 'own RP', amount: check?.bid ?? 0 }
  const price = { rp: (plan.rp ?? 0) + own.amount, gb: exactGold(plan.gb ?? 0) }
  return {
    terms: {
      plan,
      price,
      takes,
      uses: [...uses.map(({ key, amount }) => ({ key, amount })), ...(key === undefined ? [] : [{ key, amount: 1 }])],
      challenge: check ? bloodlineChallenge(sight, check.target, [own, ...(check.modifiers ?? []), ...bonusesFor(sight, { kind, values })], check.edge) : null,
    },
    refusal: bar ?? plan.lack ?? (spent && forbid(spent.spent)) ?? (isRefusal(slot) ? slot : shortfall(price, means)),
  }
}

/** The one check of an order. It runs when the order is saved, and again when its turn comes. */
export function appraise(sight: Sight, order: Parsed, means: Means): Appraisal | Refusal {
  const { terms, refusal } = estimate(sight, order, means)
  return refusal ?? terms
}

export function meansOf({ domain: { rp, gb, used } }: Sight, acted = false): Means {
  return { rp, gb, used, acted }
}

export function meansAfter(means: Means, { price, takes, uses }: Appraisal): Means {
  return {
    rp: means.rp - price.rp,
    gb: exactGold(means.gb - price.gb),
    used: [...means.used, ...uses],
    acted: means.acted || takes === 'action',
  }
}
