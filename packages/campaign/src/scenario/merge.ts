import { isMapping } from '@leyline/rules/kernel'
import { ScenarioError } from './error.ts'
import { MAX_DEPTH } from './limits.ts'

function merge(earlier: unknown, later: unknown, depth: number): unknown {
  if (!isMapping(earlier) || !isMapping(later)) return later
  if (depth > MAX_DEPTH) throw new ScenarioError(`The scenario nests more than ${MAX_DEPTH} levels deep.`)
  const entries = new Map(Object.entries(earlier))
  for (const [key, value] of Object.entries(later)) {
    if (value === null) entries.delete(key)
    else entries.set(key, merge(entries.get(key), value, depth + 1))
  }
  return Object.fromEntries(entries)
}

/** Lays each part of a scenario over those before it: maps merge, null takes away, and anything else replaces. */
export function mergeParts(parts: readonly unknown[]): unknown {
  return parts.reduce((merged, part) => merge(merged, part, 0), {})
}
