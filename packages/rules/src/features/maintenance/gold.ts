import { compareIds, type RegentId } from '../../kernel/ids.ts'
import { book, type LedgerItem } from '../../kernel/ledger.ts'
import { capitalised } from '../../kernel/words.ts'
import { standingIn } from '../../world/domain.ts'
import { holdingOf, type Province } from '../../world/province.ts'
import { atLevel } from '../../world/ruleset/ruleset.ts'
import type { World } from '../../world/world.ts'
import { leviedIn } from '../war/pillage.ts'

function rolled(
  world: World,
  roller: RegentId,
  place: string,
  label: string,
  formula: string,
): LedgerItem & { gb: number } {
  const { total, roll } = world.roll({ roller, label: 'tax', place }, formula)
  return { label, gb: total, ...(roll.faces.length > 0 && { roll, formula }) }
}

/** Rivals' law takes its share of a tax, the greatest first, as far as the tax reaches. */
function payClaims(world: World, land: Province, taxer: RegentId, tax: number): LedgerItem[] {
  const claimants = land.holdings
    .filter(({ type, regent, contested }) => type === 'law' && !contested && regent !== taxer && regent !== land.ruler)
    .filter(({ regent }) => !world.regent(regent).dead && standingIn(world.domain(regent).claims, land.id))
    .sort((a, b) => b.level - a.level || compareIds(a.regent, b.regent))
  return claimants.map(({ regent, level }) => {
    const gb = Math.min(tax, Math.floor(level / world.state.ruleset.lawLevelsPerClaim))
    tax -= gb
    book(world, regent, 'A claim by law', [{ label: land.name, gb }])
    return { label: `Claimed by the law of ${world.regent(regent).name} in ${land.name}`, gb: -gb }
  })
}

function taxFrom(world: World, regent: RegentId, land: Province): LedgerItem[] {
  if ((land.occupier ?? land.ruler) !== regent || land.loyalty === 'rebellious') return []
  const rate = standingIn(world.domain(regent).taxes, land.id)
  if (land.occupier === regent && rate !== 'none')
    world.confide({ type: 'allowance-used', regent, key: leviedIn(land).key, amount: 1 })
  const tax = rolled(
    world,
    regent,
    land.id,
    `${capitalised(rate)} tax in ${land.name}`,
    atLevel(world.state.ruleset.tax[rate], land.level),
  )
  return [tax, ...payClaims(world, land, regent, tax.gb)]
}

function holdingIncomeFrom(world: World, regent: RegentId, land: Province): LedgerItem[] {
  if (land.loyalty === 'rebellious') return []
  return (['guild', 'temple'] as const).flatMap((type) => {
    const level = holdingOf(land, regent, type)?.level
    if (level === undefined) return []
    const formula = atLevel(atLevel(world.state.ruleset.holdingIncome, land.level), level)
    return rolled(world, regent, `${land.id}/${type}`, `${capitalised(type)} in ${land.name}`, formula)
  })
}

function tradeFrom(world: World, regent: RegentId, land: Province): LedgerItem[] {
  return land.routes
    .filter((route) => route.regent === regent)
    .map(({ to }) => ({
      label: `Trade from ${land.name} to ${world.where(to)}`,
      gb: Math.floor((land.level + world.province(to).level) / 2),
    }))
}

export function collectGold(world: World, regent: RegentId): void {
  const sight = world.sight(regent)
  const lands = sight.lands()
  book(world, regent, 'Gold collected', [
    ...[...sight.realm(), ...sight.conquests()].flatMap((land) => taxFrom(world, regent, land)),
    ...lands.flatMap((land) => holdingIncomeFrom(world, regent, land)),
    ...lands.flatMap((land) => tradeFrom(world, regent, land)),
  ])
}
