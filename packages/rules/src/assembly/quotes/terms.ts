import type { Price } from '../../features/orders/kind.ts'
import { oddsOf, type Challenge } from '../../kernel/dice/check.ts'
import type { Refusal } from '../../kernel/refusal.ts'
import type { Appraisal } from '../orders/appraise.ts'
import { meansAfter, shortfall, type Means, type Takes } from '../orders/means.ts'

/** What a player is told of an order before it runs. */
export interface Quote {
  readonly deed: string
  /** What is charged if it runs. Null if that cannot be worked out yet. */
  readonly price: Price | null
  /** What remains once it and the orders before it are paid for, if they can be. */
  readonly left: Price | null
  readonly challenge: Challenge | null
  /** From 0 to 1, if nobody else bids. */
  readonly odds: number | null
  readonly takes: Takes
  /** With a realm action, each target's own terms. The price is theirs together, and the odds are the first one's. */
  readonly targets?: readonly (Pick<Quote, 'price' | 'challenge' | 'odds'> & { readonly where: string })[]
  /** Why the whole set cannot be saved. */
  readonly refusal: Refusal | null
  readonly warning: string | null
  readonly fallback: Quote | null
}

export function unpriced(deed: string, takes: Takes): Quote {
  return {
    deed,
    takes,
    price: null,
    left: null,
    challenge: null,
    odds: null,
    refusal: null,
    warning: null,
    fallback: null,
  }
}

export function priced(deed: string, terms: Appraisal, means: Means): Quote {
  const { price, takes, challenge, plan, targets } = terms
  const { rp, gb } = meansAfter(means, terms)
  return {
    ...unpriced(deed, takes),
    price,
    left: shortfall(price, means) ? null : { rp, gb },
    challenge,
    odds: challenge && oddsOf(challenge),
    warning: plan.caution ?? null,
    ...(targets && {
      targets: targets.map((target) => ({
        where: target.where,
        price: target.price,
        challenge: target.challenge,
        odds: target.challenge && oddsOf(target.challenge),
      })),
    }),
  }
}

export function warned(quote: Quote, warning: string | null): Quote {
  return warning === null ? quote : { ...quote, warning: quote.warning ? `${quote.warning} ${warning}` : warning }
}

/** Whether an order could not be paid for if this many RP had gone elsewhere first. */
export function isEndangered({ price, left }: Quote, rp: number): boolean {
  return price !== null && left !== null && price.rp > 0 && left.rp < rp
}
