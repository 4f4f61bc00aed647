import { isRefusal, type Refusal } from '../../kernel/refusal.ts'
import type { Figures } from '../../world/ruleset/ruleset.ts'
import { Sight } from '../../world/sight.ts'
import type { Fields, Values } from './fields.ts'
import type { OrderKind, Plan } from './kind.ts'

interface Differences<F extends Fields, G extends Figures, H extends Figures> extends Partial<
  Pick<OrderKind<F, G & H>, 'title' | 'takes' | 'early' | 'explain' | 'barred' | 'stakes'>
> {
  /** Those that it adds, or that have another default. */
  readonly figures?: H
  /** What differs in a plan that the original has made. */
  terms?(plan: Plan, order: Values<F>, sight: Sight, figures: G & H): Partial<Plan> | Refusal
}

/** A kind of order as another edition has it. */
export function variantOf<F extends Fields, G extends Figures, H extends Figures = G>(
  original: OrderKind<F, G>,
  differences: Differences<F, G, H>,
): OrderKind<F, G & H> {
  const { figures, terms: _, ...rest } = differences
  return {
    ...original,
    ...rest,
    figures: { ...original.figures, ...figures } as G & H,
    plan(order, sight, current) {
      const plan = original.plan(order, sight, current)
      if (isRefusal(plan)) return plan
      const terms = differences.terms?.(plan, order, sight, current) ?? {}
      return isRefusal(terms) ? terms : { ...plan, ...terms }
    },
  }
}

/** These kinds, each replaced by the variant that has its id. Variants of nothing come last. */
export function withVariants<K extends OrderKind>(kinds: readonly K[], variants: readonly K[]): K[] {
  return [...new Map([...kinds, ...variants].map((kind) => [kind.id, kind])).values()]
}

/** The same kind of order, with more fields for a variant of it to read. */
export function withFields<F extends Fields, G extends Figures, X extends Fields>(
  original: OrderKind<F, G>,
  fields: X,
): OrderKind<F & X, G> {
  return { ...original, fields: { ...original.fields, ...fields } } as OrderKind<F & X, G>
}

/** The same check, with some of its terms changed. Its modifiers are added to. */
export function checkWith({ check }: Plan, changes: Partial<NonNullable<Plan['check']>>): Pick<Plan, 'check'> {
  const modifiers = [...(check?.modifiers ?? []), ...(changes.modifiers ?? [])]
  return { check: { target: 0, bid: undefined, ...check, ...changes, modifiers } }
}
