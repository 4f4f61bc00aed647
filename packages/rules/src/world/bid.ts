import { z } from 'zod'
import type { Names, ProvinceId, RegentId } from '../kernel/ids.ts'
import { spaced } from '../kernel/words.ts'

const name = z.string().min(1).max(200)

/** RP for or against the actions that match it. A stance is a bid that stands until it is changed. */
export const bidSchema = z.strictObject({
  side: z.enum(['support', 'oppose']),
  /** The kind of action; any, if left out. Likewise its actor, and a province that it touches. */
  against: name.optional(),
  by: name.optional(),
  in: name.optional(),
  rp: z.int().min(0).max(1_000_000),
})

export type Bid = Readonly<z.output<typeof bidSchema>>
export type BidScope = Pick<Bid, 'against' | 'by' | 'in'>

/** An action as one who may bid on it sees it. */
export interface Declaration {
  readonly actor: RegentId
  readonly action: string
  /** Only the provinces that give this bidder his right. */
  readonly touches: readonly ProvinceId[]
}

export function hasSameScope(a: BidScope, b: BidScope): boolean {
  return a.against === b.against && a.by === b.by && a.in === b.in
}

export function matches(bid: BidScope, { actor, action, touches }: Declaration): boolean {
  // Extending a line is forging by another name, and no way round a stance on forging.
  const isKind =
    (bid.against ?? action) === action || (bid.against === 'forge-ley-line' && action === 'extend-ley-line')
  return isKind && (bid.by ?? actor) === actor && (bid.in === undefined || touches.includes(bid.in))
}

/** "any contest by Maren in Edlin". */
export function describeScope({ against = 'action', by, in: place }: BidScope, { who, where }: Names): string {
  return `any ${spaced(against)}${by === undefined ? '' : ` by ${who(by)}`}${place === undefined ? '' : ` in ${where(place)}`}`
}

export function describeBid(bid: Bid, names: Names): string {
  return `${bid.side} ${describeScope(bid, names)} with ${bid.rp} RP`
}
