import { z } from 'zod'
import type { Attributes } from '../world/attributes/values.ts'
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

/** These attributes, for a form or a table: those that only other editions use are left out, though their type stays. */
export function attributesUnder<A extends Attributes>(edition: Edition, attributes: A): A {
  const isForeign = (key: string): boolean =>
    !edition.uses.includes(key) && EDITIONS.some(({ uses }) => uses.includes(key))
  return Object.fromEntries(Object.entries(attributes).filter(([key]) => !isForeign(key))) as A
}

export const editionSchema = z.enum(EDITIONS.map(({ id }) => id))
