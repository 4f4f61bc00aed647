import { editionOf } from '../../editions/registry.ts'
import type { HomebrewSection } from '../../world/homebrew/homebrew.ts'
import { withoutHomebrew } from '../../world/homebrew/tables.ts'
import { HOLDING_TYPES } from '../../world/province.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
import { capitalised, spaced } from '../../kernel/words.ts'
import { printedRulebook } from '../orders/rulebook.ts'

/** The titles of things, by section and then by key. */
export type Catalogue = Readonly<Record<HomebrewSection, ReadonlyMap<string, string>>>

const titled = (keys: readonly string[]): Map<string, string> =>
  new Map(keys.map((key) => [key, capitalised(spaced(key))]))

/** All that a campaign would have with no homebrew, which is all that homebrew can switch off or clash with. */
export function builtInsOf(ruleset: Ruleset): Catalogue {
  const { terrain, units, events } = withoutHomebrew(ruleset)
  const { kinds } = printedRulebook(editionOf(ruleset))
  const kindsThat = (areSpells: boolean): Map<string, string> =>
    new Map(kinds.filter(({ tag }) => (tag.spell !== undefined) === areSpells).map(({ id, title }) => [id, title]))
  return {
    actions: kindsThat(false),
    spells: kindsThat(true),
    assets: new Map(),
    events: titled(Object.keys(events)),
    units: titled(Object.keys(units)),
    holdings: titled(HOLDING_TYPES),
    terrains: titled(Object.keys(terrain)),
  }
}
