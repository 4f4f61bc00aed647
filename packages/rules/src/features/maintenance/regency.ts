import type { RegentId } from '../../kernel/ids.ts'
import { book, type LedgerItem } from '../../kernel/ledger.ts'
import { named } from '../../kernel/maps.ts'
import type { Holding, Province } from '../../world/province.ts'
import { isBlooded } from '../../world/regent.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
import { Sight } from '../../world/sight.ts'
import { World } from '../../world/world.ts'

export type RegencyItem = LedgerItem & { readonly rp: number }

export interface RegencyRules {
  /** The lines of a blooded regent's collection, with any cap as a line of its own. */
  collected(sight: Sight): RegencyItem[]
  /** What a vassal owes a liege of it, whatever they have agreed besides. */
  tithe(sight: Sight): number
}

/** A regent's holdings in a province that yield regency. */
export function yieldingIn({ holdings }: Province, regent: RegentId): Holding[] {
  return holdings.filter((holding) => holding.regent === regent && !holding.contested)
}

/** The levels of a province that yield regency to a regent: none unless they rule it, and no enemy holds it. */
export function ruledLevelsOf({ ruler, occupier, level }: Province, regent: RegentId): number {
  return ruler === regent && occupier === null ? level : 0
}

/** What a holding of the referee's own yields, to any class and any skill. */
export function homebrewRegencyOf({ homebrew }: Ruleset, { type, level }: Holding): number | undefined {
  const figures = named(homebrew.holdings, type)
  return figures && figures.rp * level
}

export function rpIn(items: readonly RegencyItem[]): number {
  return items.reduce((sum, { rp }) => sum + rp, 0)
}

/** These lines, and one that takes off what they yield above the most. */
export function capped(items: readonly RegencyItem[], most: number, label: string): RegencyItem[] {
  return [...items, { label, rp: Math.min(0, most - rpIn(items)) }]
}

export function collectRegency(world: World, rules: RegencyRules, id: RegentId): void {
  const sight = world.sight(id)
  const { me } = sight
  if (!isBlooded(me)) return
  const liege = me.liege === null ? undefined : world.regent(me.liege)
  const tithe = liege && !liege.dead && isBlooded(liege) ? rules.tithe(sight) : 0
  book(world, id, 'Regency collected', [...rules.collected(sight), { label: `Tithe to ${liege?.name}`, rp: -tithe }])
  if (liege) book(world, liege.id, 'A vassal’s tithe', [{ label: me.name, rp: tithe }])
}
