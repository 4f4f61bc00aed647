import { isMapping, named } from '@leyline/rules/kernel'
import { fromJS, is } from 'immutable'

/** The keys that lead to a value in a scenario. */
export type Path = readonly string[]

/** Whatever the order of their keys. Null is the same as nothing. */
export function isAlike(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b) || is(fromJS(a ?? null), fromJS(b ?? null))
}

/** The first place where a scenario is not as `part` says, in which null stands for nothing. */
export function firstDeparture(whole: unknown, part: unknown, path: Path = []): Path | undefined {
  if (!isMapping(part) || !isMapping(whole ?? {})) return isAlike(whole, part) ? undefined : path
  for (const [key, value] of Object.entries(part)) {
    const found = firstDeparture(isMapping(whole) ? named(whole, key) : undefined, value, [...path, key])
    if (found) return found
  }
  return undefined
}
