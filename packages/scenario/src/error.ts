export { ScenarioError } from '@leyline/campaign/scenario'

/** What a library said when it threw. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
