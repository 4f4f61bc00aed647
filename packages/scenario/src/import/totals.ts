import { holdingsOf, type Scenario, type ScenarioProvince } from '@leyline/campaign/scenario'
import { levelsOf } from '@leyline/rules/world'
import type { Totals } from './report.ts'

export function totalsOf(scenario: Scenario): Totals {
  const entries = Object.entries(scenario.provinces)
  const provinces = Object.values(scenario.provinces)
  const regents = Object.values(scenario.regents)
  const holdings = provinces.flatMap(holdingsOf)
  const pairs = (ends: (province: ScenarioProvince) => string[]): number =>
    new Set(entries.flatMap(([id, province]) => ends(province).map((to) => JSON.stringify([id, to].sort())))).size
  return {
    provinces: provinces.length,
    provinceLevels: provinces.reduce((sum, { level = 0 }) => sum + level, 0),
    realms: new Set(provinces.flatMap(({ realm }) => realm ?? [])).size,
    regents: regents.length,
    holdings: holdings.length,
    holdingLevels: levelsOf(holdings),
    borders: pairs(({ borders = [] }) => borders),
    seaCrossings: pairs(({ sea = {} }) => Object.keys(sea)),
    leyLines: regents.reduce((sum, { lines = {} }) => sum + Object.keys(lines).length, 0),
  }
}
