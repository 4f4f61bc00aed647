import type { Policy } from '@leyline/rules/world'
import { sum } from '../budget.ts'
import type { CampaignReport } from './simulate.ts'

/** The share of the provinces above which one regent dominates a world. */
export const DOMINANCE = 0.6

/** Whether conquest is a choice, and gold worth having, over some campaigns. */
export interface Balance {
  /** The aggressive policy's mean domain power at the end, over the builder's. Null unless both have some. */
  readonly powerRatio: number | null
  /** The campaigns in which one regent came to dominate, at the end of any turn. */
  readonly dominated: number
  /** The median treasury over all regents and campaigns, in turns of income, at the end of each turn. */
  readonly treasuries: readonly number[]
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2
}

export function balanceOf(reports: readonly CampaignReport[]): Balance {
  const meanPower = (policy: Policy): number => {
    const powers = reports.flatMap(({ growth }) =>
      growth.flatMap((each) => (each.policy === policy ? each.end.power : [])),
    )
    return sum(powers) / powers.length
  }
  const ratio = meanPower('aggressive') / meanPower('builder')
  const turns = reports.reduce((most, { treasuries }) => Math.max(most, treasuries.length), 0)
  return {
    powerRatio: Number.isFinite(ratio) ? ratio : null,
    dominated: reports.filter(({ largestShare }) => largestShare > DOMINANCE).length,
    treasuries: Array.from({ length: turns }, (_, turn) =>
      median(reports.flatMap(({ treasuries }) => treasuries[turn] ?? [])),
    ),
  }
}
