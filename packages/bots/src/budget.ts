import { parseFormula } from '@leyline/rules/dice'
import { incomeOf, upkeepOf } from '@leyline/rules/treasury'
import type { Sight } from '@leyline/rules/world'

/** A bot's war chest, in turns of income and at least in GB. */
const CHEST = { turns: 1.5, least: 8 }

/** The gold that a regent can expect to gain and owe each turn. */
export interface Budget {
  readonly income: number
  readonly upkeep: number
}

function meanOf(gb: number | string): number {
  if (typeof gb === 'number') return gb
  const { count, sides, bonus } = parseFormula(gb)
  return Math.max(0, (count * (sides + 1)) / 2 + bonus)
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0)
}

export function budgetOf(sight: Sight): Budget {
  return {
    income: sum(incomeOf(sight).map(({ gb }) => meanOf(gb))),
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

/** The gold beyond a war chest, which does no good where it lies. */
export function spareOf({ sight: { domain }, budget }: { readonly sight: Sight; readonly budget: Budget }): number {
  return Math.max(0, domain.gb - (domain.instructions?.keep ?? 0) - Math.max(CHEST.least, CHEST.turns * budget.income))
}
