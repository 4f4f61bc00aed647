import { parseFormula } from '@leyline/rules/dice'
import { upkeepOf } from '@leyline/rules/treasury'
import { standingIn, usableLevel, type Province, type Sight } from '@leyline/rules/world'

/** The gold that a regent can expect to gain and owe each turn. */
export interface Budget {
  readonly income: number
  readonly upkeep: number
}

/** A table's last entry stands for every higher level. */
function entryFor<T>(table: readonly T[], level: number): T | undefined {
  return table[Math.min(level, table.length - 1)]
}

function meanOf(formula = '0'): number {
  const { count, sides, bonus } = parseFormula(formula)
  return Math.max(0, (count * (sides + 1)) / 2 + bonus)
}

function taxFrom({ domain, ruleset }: Sight, { id, level, loyalty }: Province): number {
  return loyalty === 'rebellious' ? 0 : meanOf(entryFor(ruleset.tax[standingIn(domain.taxes, id)], level))
}

function profitFrom(sight: Sight, land: Province): number {
  const { me, ruleset } = sight
  const table = entryFor(ruleset.holdingIncome, land.level) ?? []
  const holdings = (['guild', 'temple'] as const).map((type) =>
    meanOf(entryFor(table, usableLevel(land, me.id, type) ?? 0)),
  )
  const routes = land.routes
    .filter(({ regent }) => regent === me.id)
    .map(({ to }) => Math.floor((land.level + sight.province(to).level) / 2))
  return sum([...holdings, ...routes])
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0)
}

export function budgetOf(sight: Sight): Budget {
  const taxed = [...sight.realm().filter(({ occupier }) => occupier === null), ...sight.conquests()]
  return {
    income: sum(taxed.map((land) => taxFrom(sight, land))) + sum(sight.lands().map((land) => profitFrom(sight, land))),
    upkeep: sum(upkeepOf(sight).map(({ gb }) => gb)),
  }
}

export function surplusOf({ income, upkeep }: Budget): number {
  return income - upkeep
}

/** The gold to keep back, so that a poor harvest still pays the next upkeep. */
export function reserveOf({ income, upkeep }: Budget): number {
  return Math.max(0, Math.ceil(upkeep - income * 0.75))
}
