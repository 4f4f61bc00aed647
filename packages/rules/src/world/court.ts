import { COURTS, type Court } from './attributes/domain.ts'
import type { Ruleset } from './ruleset/ruleset.ts'

/** The GB that a court costs a turn. */
export function costOfCourt(ruleset: Ruleset, court: Court | number): number {
  return typeof court === 'number' ? court : ruleset.court[court]
}

/** A court as an edition counts it, in whichever way it was written. */
export function courtAs(counting: 'by grade' | 'by cost', ruleset: Ruleset, court: Court | number): Court | number {
  if (counting === 'by cost') return Math.floor(costOfCourt(ruleset, court))
  return typeof court === 'string' ? court : (COURTS.findLast((grade) => ruleset.court[grade] <= court) ?? 'none')
}
