import { DEFAULT_TABLES } from '../../world/ruleset/default-tables.ts'
import type { Ruleset, RulesetTables, UnitFigures } from '../../world/ruleset/ruleset.ts'

export const FIGURES = {
  /** The share of a kind's levels that yields regency, in percent, for each band of the rating. */
  regency: {
    ratingFrom: [6, 7, 8, 9, 10],
    percent: [20, 40, 60, 80, 100],
    guildSkillsDivisor: 4,
    reserveInBloodlines: 2,
  },
  income: {
    provinceGb: 1,
    lawGb: 1 / 3,
    templeGb: 2 / 3,
    guildGb: 2 / 3,
    sourceGb: 2 / 3,
    sourceLevelsWithout: 4,
    routeGb: 1 / 2,
  },
  /** A castle's upkeep, in the common tables, is for each of its levels too. */
  upkeep: { fortifiedLevelGb: 1 / 3, buildingTurnsToItsCost: 12, garrisonPercent: 50 },
  /** The levels of court at which it gains each court action. */
  courtActionsFrom: [3, 5, 6, 8, 10],
  ranksPerBonus: 5,
  rpPerProvinceCrossed: 1,
  attitude: {
    /** On checks in the province, from hostile to helpful. */
    modifiers: [-4, -2, 0, 0, 1],
    /** The totals of an attitude check that move it by one step, and by two. */
    risesFrom: [20, 30],
    fallsFrom: [0, -10],
    seasonModifier: 0,
  },
}

const halfMuster = ([kind, unit]: [string, UnitFigures]): [string, UnitFigures] => [
  kind,
  { ...unit, pay: unit.muster / 2 },
]

export const TABLES: RulesetTables = {
  ...DEFAULT_TABLES,
  upkeep: { ...DEFAULT_TABLES.upkeep, lieutenant: 0, castle: 2 / 3, occupation: 0 },
  buildingRoll: 'd4',
  ley: { ...DEFAULT_TABLES.ley, upkeep: 0 },
  war: { ...DEFAULT_TABLES.war, abroadPercent: 0 },
  units: Object.fromEntries(Object.entries(DEFAULT_TABLES.units).map(halfMuster)),
}

/** A campaign's own, which house rules keep in the same shape. */
export function formulasOf({ formulas }: Ruleset): typeof FIGURES {
  return formulas as typeof FIGURES
}
