import type { z } from 'zod'
import { ScenarioError } from './error.ts'

type Issue = z.core.$ZodIssue

/** "provinces › Oakmere › borders › 2", counting list items from 1. */
export function placeOf(path: readonly PropertyKey[]): string {
  return path.map((step) => (typeof step === 'number' ? step + 1 : String(step))).join(' › ')
}

/** How badly a value missed one alternative of a union: a wrong type or field counts for more than a wrong detail. */
function missOf(issues: readonly Issue[]): number {
  const weight = ({ path, code }: Issue): number =>
    path.length > 0 ? 1 : code === 'unrecognized_keys' ? 10 : code.startsWith('too_') ? 1 : 100
  return issues.reduce((sum, issue) => sum + weight(issue), 0)
}

function describe(issue: Issue, above: readonly PropertyKey[]): string[] {
  const path = [...above, ...issue.path]
  if (issue.code === 'invalid_union') {
    const [closest] = issue.errors.toSorted((a, b) => missOf(a) - missOf(b))
    if (closest) return closest.flatMap((inner) => describe(inner, path))
  }
  return [`${placeOf(path) || 'At the top'}: ${issue.message}.`]
}

/** Parses, or throws with the place of each fault. `file` is named before each place. */
export function parsed<S extends z.ZodType>(schema: S, data: unknown, file?: string): z.output<S> {
  const result = schema.safeParse(data)
  if (result.success) return result.data
  throw new ScenarioError(result.error.issues.flatMap((issue) => describe(issue, file === undefined ? [] : [file])))
}
