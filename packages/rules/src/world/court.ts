import type { Court } from './attributes/domain.ts'
import type { Ruleset } from './ruleset/ruleset.ts'

/** The GB that a court costs a turn. */
export function costOfCourt(ruleset: Ruleset, court: Court | number): number {
  return typeof court === 'number' ? court : ruleset.court[court]
}
