import { isSwitchedOff, type WithHomebrew } from '../../world/homebrew/homebrew.ts'
import type { Spell } from '../magic/spell.ts'
import type { OrderKind } from '../orders/kind.ts'
import { defineHomebrewAction } from './actions.ts'
import { abandonAsset, buildAsset } from './assets.ts'
import { defineHomebrewSpell } from './spells.ts'

export const ASSET_ORDERS: readonly OrderKind[] = [buildAsset, abandonAsset]

export function homebrewSpells(rules: WithHomebrew): Spell[] {
  return Object.entries(rules.homebrew.spells).map(([id, spell]) => defineHomebrewSpell(rules, id, spell))
}

/** The orders that a campaign's homebrew adds, spells apart. */
export function homebrewOrders(rules: WithHomebrew): OrderKind[] {
  const { actions, assets } = rules.homebrew
  return [
    ...Object.entries(actions).map(([id, action]) => defineHomebrewAction(rules, id, action)),
    ...(Object.keys(assets).length > 0 ? ASSET_ORDERS : []),
  ]
}

export function isKindInPlay(rules: WithHomebrew, { id, tag }: OrderKind): boolean {
  if (tag.spell !== undefined) return !isSwitchedOff(rules, 'spells', id)
  return !isSwitchedOff(rules, 'actions', id) && !isSwitchedOff(rules, 'actions', tag.do)
}
