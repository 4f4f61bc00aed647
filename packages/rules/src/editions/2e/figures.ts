import type { BuiltInHolding } from '../../world/province.ts'
import { DEFAULT_TABLES } from '../../world/ruleset/default-tables.ts'
import type { Ruleset, RulesetTables } from '../../world/ruleset/ruleset.ts'

const rates = (
  percents: Partial<Record<BuiltInHolding | 'route', number>>,
): Record<BuiltInHolding | 'route', number> => ({
  law: 0,
  temple: 0,
  guild: 0,
  source: 0,
  route: 0,
  ...percents,
})

export const FIGURES = {
  /** The RP that a class draws from a holding's levels, or from a trade route's GB, in percent. */
  regencyPercent: {
    fighter: rates({ law: 100 }),
    paladin: rates({ law: 100, temple: 100 }),
    ranger: rates({ law: 100, guild: 100 }),
    priest: rates({ law: 50, temple: 100 }),
    thief: rates({ law: 50, guild: 100, route: 100 }),
    bard: rates({ guild: 50 }),
    wizard: rates({ source: 100 }),
  },
  /** What law claims, by how its level compares with its target's, for each band of GB collected. */
  claims: {
    collectedFrom: [1, 2, 3, 4, 6],
    lawBelow: ['0', 'd4-3', 'd3-2', 'd2-1', 'd2-1'],
    lawEqual: ['0', 'd3-2', 'd2-1', 'd3-1', 'd4-1'],
    lawAbove: ['d4-3', 'd2-1', 'd3-1', 'd4-1', 'd3'],
  },
  /** For each band of provinces and holdings. Past the last, 1 GB keeps so many. */
  domainUpkeep: {
    countFrom: [0, 3, 7, 13, 19, 25, 31, 41, 51, 76],
    gb: [0, 1, 2, 3, 4, 5, 7, 10, 20, 30],
    lastCount: 100,
    countPerBar: 3,
    fortifiedGb: 1,
  },
  /** What is added to diplomacy's target, for each band of the court's cost. */
  diplomacy: { courtFrom: [1, 3, 6, 9], target: [4, 2, 0, -3] },
  severeTaxWithoutLaw: 2,
}

export const TABLES: RulesetTables = { ...DEFAULT_TABLES, upkeep: { ...DEFAULT_TABLES.upkeep, lieutenant: 0 } }

/** A campaign's own, which house rules keep in the same shape. */
export function formulasOf({ formulas }: Ruleset): typeof FIGURES {
  return formulas as typeof FIGURES
}
