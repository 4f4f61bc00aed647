import { compareIds, type RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { spaced } from '../../kernel/words.ts'
import { matches, type Bid, type Declaration } from '../../world/bid.ts'
import type { Province } from '../../world/province.ts'
import { isBlooded, isWizard } from '../../world/regent.ts'
import type { World } from '../../world/world.ts'
import type { Stakes } from './kind.ts'

interface Bidder {
  readonly regent: RegentId
  readonly declaration: Declaration
  /** The level of his holding, which counts with his bid for nothing. */
  readonly weight: number
}

export type FiredBid = Bidder & Pick<Bid, 'side' | 'rp'>

/** Who may bid in an edition, and what counts beside their RP. Ley lines are the same in all. */
export interface BidRules {
  /** The least RP that a bid may be. With 0, a bidder's levels can count alone. */
  readonly least: number
  /** The levels that count with a bid by the province's ruler or one of its holders, if that regent may bid at all. */
  weightOf(land: Province, regent: RegentId, stakes: Stakes): number | undefined
}

/** Who has a stake in one province, and the weight of each stake. */
function stakesIn(world: World, rules: BidRules, land: Province, stakes: Stakes): [RegentId, number][] {
  const { ruler, holdings } = land
  if (stakes.bidders === 'wizards') {
    return holdings
      .filter(({ type, regent }) => type === 'source' && isWizard(world.regent(regent)))
      .map(({ regent }) => [regent, 0])
  }
  const present = new Set([...(ruler === null ? [] : [ruler]), ...holdings.map(({ regent }) => regent)])
  return [...present].flatMap((regent) => {
    const weight = rules.weightOf(land, regent, stakes)
    return weight === undefined ? [] : [[regent, weight]]
  })
}

/** Everyone who may bid on an action, each with what he may learn of it. */
export function biddersOn(world: World, rules: BidRules, actor: RegentId, stakes: Stakes): Bidder[] {
  const bidders = new Map<RegentId, Bidder>()
  // Sorted, so that a bidder does not learn which way a line runs through his provinces.
  for (const id of stakes.provinces.toSorted(compareIds)) {
    for (const [regent, weight] of stakesIn(world, rules, world.province(id), stakes)) {
      const known = bidders.get(regent)
      const touches = [...new Set([...(known?.declaration.touches ?? []), id])]
      bidders.set(regent, {
        regent,
        declaration: { actor, action: stakes.action, touches },
        weight: Math.max(weight, known?.weight ?? 0),
      })
    }
  }
  return [...bidders.values()]
    .filter(({ regent }) => regent !== actor && isBlooded(world.regent(regent)) && !world.regent(regent).dead)
    .sort((a, b) => compareIds(a.regent, b.regent))
}

/** The largest that matches. A bid placed this round overrides any stance. */
export function bidOn(declaration: Declaration, bids: readonly Bid[], stances: readonly Bid[]): Bid | undefined {
  const largest = (among: readonly Bid[]): Bid | undefined =>
    among.filter((bid) => matches(bid, declaration)).sort((a, b) => b.rp - a.rp)[0]
  return largest(bids) ?? largest(stances)
}

/** Each bidder's bid fires, as far as his RP reach. */
export function fireBids(world: World, rules: BidRules, actor: RegentId, stakes: Stakes): FiredBid[] {
  return biddersOn(world, rules, actor, stakes).flatMap((bidder) => {
    const { phase, stances, rp: purse } = world.domain(bidder.regent)
    const bid = bidOn(bidder.declaration, phase.bids, stances)
    const rp = Math.min(bid?.rp ?? 0, Math.max(0, purse))
    if (!bid || rp < rules.least || rp + bidder.weight === 0) return []
    const label = `To ${bid.side} ${world.regent(actor).name}: ${spaced(stakes.action)}`
    book(world, bidder.regent, 'A bid', [{ label, rp: -rp }])
    return [{ ...bidder, side: bid.side, rp }]
  })
}

export function totalOf(bids: readonly FiredBid[], side: Bid['side']): number {
  return bids.reduce((sum, bid) => sum + (bid.side === side ? bid.rp + bid.weight : 0), 0)
}
