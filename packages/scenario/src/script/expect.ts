import { isMapping } from '@leyline/campaign/scenario'
import { named } from '@leyline/rules/kernel'

/** Maps that must have the expected keys and no others. */
const EXACT = ['access', 'lines']

function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'object' && Object.keys(value).length === 0)
}

/** Where a summary differs from the part of it that a script expects, in sentences. */
export function differences(expected: unknown, found: unknown, path: readonly string[] = []): string[] {
  const unlike = [
    `${path.join('.')}: expected ${JSON.stringify(expected)}, found ${found === undefined ? 'nothing' : JSON.stringify(found)}`,
  ]
  if (expected === null) return isEmpty(found) ? [] : unlike
  if (Array.isArray(expected)) {
    const isAlike =
      Array.isArray(found) &&
      found.length === expected.length &&
      expected.every((item, at) => differences(item, found[at]).length === 0)
    return isAlike ? [] : unlike
  }
  if (!isMapping(expected)) return expected === found ? [] : unlike
  // Of an absent map one may still expect that its keys are absent.
  if (found === undefined && !isEmpty(expected)) return differences(expected, {}, path)
  if (!isMapping(found)) return unlike

  const isExact = path.length === 3 && EXACT.includes(path[2] ?? '')
  const extra = isExact ? Object.keys(found).filter((key) => !Object.hasOwn(expected, key)) : []
  return [
    ...Object.entries(expected).flatMap(([key, part]) => differences(part, named(found, key), [...path, key])),
    ...extra.flatMap((key) => differences(null, found[key] ?? false, [...path, key])),
  ]
}
