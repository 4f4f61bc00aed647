import type { Throw } from '../../kernel/dice/dice.ts'
import { compareIds, type RegentId } from '../../kernel/ids.ts'
import { book, type LedgerItem } from '../../kernel/ledger.ts'
import { named } from '../../kernel/maps.ts'
import { standingIn } from '../../world/domain.ts'
import { titleOf } from '../../world/homebrew/homebrew.ts'
import type { Holding, Province } from '../../world/province.ts'
import { Sight } from '../../world/sight.ts'
import { World } from '../../world/world.ts'
import { leviedIn } from '../war/pillage.ts'

/** One thing that brings in gold each turn. */
export interface Revenue {
  readonly label: string
  readonly land: Province
  /** `province`, `route` or a type of holding. */
  readonly from: string
  /** Of the province or the holding. */
  readonly level: number
  /** A sum, or dice. */
  readonly gb: number | string
  /** Who gains it, if that is not the regent whose revenue it is. */
  readonly to?: RegentId
  /** An occupier who takes this cannot pillage the province as well. */
  readonly isLevy?: boolean
}

export interface IncomeRules {
  revenues(sight: Sight): Revenue[]
  /** What another regent's law claims of a revenue that has just yielded this much: a sum, or dice. */
  claim?(sight: Sight, law: Holding, revenue: Revenue, collected: number): number | string
}

function sumOrRoll(
  world: World,
  purpose: Omit<Throw, 'sides'>,
  label: string,
  gb: number | string,
): LedgerItem & { gb: number } {
  if (typeof gb === 'number') return { label, gb }
  const { total, roll } = world.roll(purpose, gb)
  return { label, gb: total, ...(roll.faces.length > 0 && { roll, formula: gb }) }
}

/** Rivals' law takes its share, the greatest first, as far as the gold reaches. */
function payClaims(world: World, rules: IncomeRules, sight: Sight, revenue: Revenue, collected: number): LedgerItem[] {
  const { land, from } = revenue
  const claimants = land.holdings
    .filter(({ type, regent, contested }) => type === 'law' && !contested && regent !== sight.me.id)
    .filter(({ regent }) => !world.regent(regent).dead && standingIn(world.domain(regent).claims, land.id))
    .sort((a, b) => b.level - a.level || compareIds(a.regent, b.regent))
  let left = collected
  return claimants.map((law) => {
    const purpose = { roller: law.regent, label: 'claim', place: `${land.id}/${from}/${sight.me.id}` }
    const claim = sumOrRoll(world, purpose, land.name, rules.claim?.(sight, law, revenue, collected) ?? 0)
    const gb = Math.min(left, claim.gb)
    left -= gb
    book(world, law.regent, 'A claim by law', [{ ...claim, gb }])
    return { label: `Claimed by the law of ${world.regent(law.regent).name} in ${land.name}`, gb: -gb }
  })
}

function homebrewRevenues(sight: Sight): Revenue[] {
  const { me, ruleset } = sight
  return sight.lands().flatMap((land) =>
    land.holdings.flatMap(({ regent, type, level }) => {
      const figures = named(ruleset.homebrew.holdings, type)
      if (!figures || regent !== me.id || land.loyalty === 'rebellious') return []
      return {
        label: `${titleOf(ruleset, 'holdings', type)} in ${land.name}`,
        land,
        from: type,
        level,
        gb: figures.gb * level,
      }
    }),
  )
}

/** An edition's revenues, and those of the referee's own types of holding. */
export function revenuesOf(rules: IncomeRules, sight: Sight): Revenue[] {
  return [...rules.revenues(sight), ...homebrewRevenues(sight)]
}

export function collectGold(world: World, rules: IncomeRules, regent: RegentId): void {
  const sight = world.sight(regent)
  const items = revenuesOf(rules, sight).flatMap((revenue) => {
    const { label, land, from, to } = revenue
    if (revenue.isLevy) world.confide({ type: 'allowance-used', regent, key: leviedIn(land).key, amount: 1 })
    const place = from === 'province' ? land.id : `${land.id}/${from}`
    const item = sumOrRoll(world, { roller: regent, label: 'tax', place }, label, revenue.gb)
    if (to === undefined) return [item, ...payClaims(world, rules, sight, revenue, item.gb)]
    book(world, to, 'Gold collected', [item])
    return []
  })
  book(world, regent, 'Gold collected', items)
}
