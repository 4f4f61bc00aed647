import { describeFault } from '@leyline/rules/words'
import { z } from 'zod'

export const problemSchema = z.object({
  code: z.string().describe('A word for programs, such as "phase-over"'),
  message: z.string().describe('A sentence for people'),
})

/** The body of every answer that is not a success. */
export type Problem = z.output<typeof problemSchema>

const STATUSES = new Map<string, 400 | 401 | 403 | 404 | 409 | 413 | 415 | 429 | 500 | 503>([
  ['malformed', 400],
  ['unauthorised', 401],
  ['forbidden', 403],
  ['not-found', 404],
  ['phase-over', 409],
  ['wrong-step', 409],
  ['too-early', 409],
  ['stale-epoch', 409],
  ['overtaken', 409],
  ['already-founded', 409],
  ['archived', 409],
  ['too-large', 413],
  ['unsupported-type', 415],
  ['too-many', 429],
  ['over-budget', 429],
  ['fault', 500],
  ['stopping', 503],
  ['unavailable', 503],
])

/** Any code without a status of its own is the rules saying no. */
export function statusOf(code: string): NonNullable<ReturnType<typeof STATUSES.get>> | 422 {
  return STATUSES.get(code) ?? 422
}

/** The first thing wrong with a value, and where: "orders.0.do: This is missing". */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  return issue ? describeFault(issue) : ''
}
