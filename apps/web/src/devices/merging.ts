import { dateKey, isSame } from '@leyline/rules/kernel'
import { applied, type PhaseDraft } from '../planner/drafts.ts'

/** Joins what two devices have made of one value. Undefined is no value. */
export type Merge<T> = (base: T | undefined, mine: T, theirs: T) => T

/** The side that has changed wins, and `merge` is asked only if both have. */
export function reconciled<T>(
  base: T | undefined,
  mine: T | undefined,
  theirs: T | undefined,
  merge: Merge<T>,
): T | undefined {
  if (isSame(base, mine)) return theirs
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine
  return mine === undefined || theirs === undefined ? (mine ?? theirs) : merge(base, mine, theirs)
}

/** What has been read on either device is read. */
export const furthest: Merge<number> = (_base, mine, theirs) => Math.max(mine, theirs)

/** The other device's plan for a phase, with what this one has added and without what it has removed. */
const mergePhase: Merge<PhaseDraft> = (base, mine, theirs) => {
  const before = base?.orders.map(({ order }) => order) ?? mine.base
  return {
    ...theirs,
    orders: applied(
      { ...mine, base: before },
      theirs.orders.map(({ order }) => order),
    ),
  }
}

export const mergePlans: Merge<readonly PhaseDraft[]> = (base, mine, theirs) =>
  [...new Set([...theirs, ...mine].map(dateKey))].flatMap((date) => {
    const at = (plan?: readonly PhaseDraft[]): PhaseDraft | undefined => plan?.find((draft) => dateKey(draft) === date)
    return reconciled(at(base), at(mine), at(theirs), mergePhase) ?? []
  })
