import { exactGold } from '../../kernel/gold.ts'
import type { Names, RegentId } from '../../kernel/ids.ts'
import { named } from '../../kernel/maps.ts'
import { inSentence } from '../../kernel/words.ts'
import type { Effect } from '../../world/homebrew/effect.ts'
import { titleOf, type WithHomebrew } from '../../world/homebrew/homebrew.ts'
import type { Asset } from '../../world/homebrew/lasting.ts'
import { isPresent } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import type { World } from '../../world/world.ts'
import { applyEffects } from '../effects/apply.ts'
import { collectIncomes } from '../effects/lasting.ts'

/** An asset gives its lasting effects anew in each turn, so they would pile up if they outlasted it unasked. */
function forOneTurn(effect: Effect): Effect {
  return 'bonus' in effect || 'income' in effect ? { ...effect, turns: effect.turns ?? 1 } : effect
}

function nameOf(rules: WithHomebrew, asset: Asset, where: Names['where']): string {
  return `${titleOf(rules, 'assets', asset.asset)} in ${where(asset.in)}`
}

function workAsset(world: World, regent: RegentId, asset: Asset): void {
  const land = world.state.provinces.get(asset.in)
  const kind = named(world.state.ruleset.homebrew.assets, asset.asset)
  if (!land || !kind || !isPresent(land, regent))
    return world.confide({ type: 'asset-lost', regent, asset, reason: 'with its site' })
  if ((land.occupier ?? regent) !== regent) return
  const name = nameOf(world.state.ruleset, asset, world.where)
  const cause = { actor: regent, in: land.id, name, reason: `through the ${inSentence(name)}` }
  applyEffects(world, { ...cause, place: `asset/${asset.asset}/${land.id}` }, kind.eachTurn.map(forOneTurn))
}

/** What a regent's assets cost in each maintenance. Every edition counts it with the rest of upkeep. */
export function upkeepOfAssets({ domain, ruleset, where }: Sight): { label: string; gb: number }[] {
  return domain.assets.map((asset) => ({
    label: nameOf(ruleset, asset, where),
    gb: named(ruleset.homebrew.assets, asset.asset)?.upkeep ?? 0,
  }))
}

/** The oldest assets have first call on the treasury, and one that it cannot keep is lost. */
function neglectAssets(world: World, regent: RegentId): void {
  const { assets, gb } = world.domain(regent)
  let left = Math.max(0, gb)
  for (const asset of assets) {
    const upkeep = named(world.state.ruleset.homebrew.assets, asset.asset)?.upkeep ?? 0
    if (upkeep > left) world.confide({ type: 'asset-lost', regent, asset, reason: 'for want of upkeep' })
    else left = exactGold(left - upkeep)
  }
}

/** Maintenance, in every edition, between income and upkeep: assets work, and lasting incomes pay. */
export function collectYields(world: World, regent: RegentId): void {
  for (const asset of world.domain(regent).assets) workAsset(world, regent, asset)
  collectIncomes(world, regent)
  neglectAssets(world, regent)
}
