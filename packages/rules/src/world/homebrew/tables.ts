import type { Ruleset } from '../ruleset/ruleset.ts'
import { NO_HOMEBREW, type Homebrew } from './homebrew.ts'

/** A ruleset's table with one homebrew's rows taken out, and another's put in. */
function exchanged<Entry, Row>(
  table: Readonly<Record<string, Row>>,
  old: Readonly<Record<string, Entry>>,
  entries: Readonly<Record<string, Entry>>,
  rowOf: (entry: Entry) => Row,
): Record<string, Row> {
  return Object.fromEntries([
    ...Object.entries(table).filter(([key]) => !Object.hasOwn(old, key)),
    ...Object.entries(entries).map(([key, entry]) => [key, rowOf(entry)] as const),
  ])
}

/** Puts this homebrew in the place of a ruleset's own. Rules then read its terrains and units as they read any. */
export function withHomebrew(ruleset: Ruleset, homebrew: Homebrew): Ruleset {
  const old = ruleset.homebrew
  const terrain = exchanged(ruleset.terrain, old.terrains, homebrew.terrains, ({ maxLevel, road }) => ({
    highestLevel: maxLevel,
    road,
  }))
  const units = exchanged(ruleset.units, old.units, homebrew.units, ({ title, text, ...figures }) => figures)
  return { ...ruleset, homebrew, terrain, units }
}

/** The part of a ruleset that house rules can change. */
export function withoutHomebrew(ruleset: Ruleset): Ruleset {
  return withHomebrew(ruleset, NO_HOMEBREW)
}
