import type { Ruleset } from '../world/ruleset/ruleset.ts'
import { SECOND } from './2e/index.ts'
import { FIFTH } from './5e/index.ts'
import { BRCS } from './brcs/index.ts'
import type { Edition } from './edition.ts'

export const DEFAULT_EDITION = FIFTH

export const EDITIONS: readonly Edition[] = [FIFTH, SECOND, BRCS]

/** The edition that a ruleset or a scenario names. */
export function editionOf({ edition = DEFAULT_EDITION.id }: Partial<Pick<Ruleset, 'edition'>>): Edition {
  const found = EDITIONS.find(({ id }) => id === edition)
  if (!found) throw new Error(`This release of Leyline has no edition "${edition}"`)
  return found
}
