import type { Problem } from '@leyline/protocol'

/** An answer of no, thrown so that it can come from any depth. Its message is meant for whoever asked. */
export class Rejection extends Error implements Problem {
  readonly code: string

  constructor(code: string, message: string) {
    super(message)
    this.code = code
  }
}

export const UNAVAILABLE: Problem = {
  code: 'unavailable',
  message: 'The database is out of reach. Try again shortly. A command that keeps its id never takes effect twice.',
}

export const STOPPING: Problem = {
  code: 'stopping',
  message: 'The server is stopping. Send this again when it is back.',
}

export const ARCHIVED: Problem = {
  code: 'archived',
  message: 'The host has archived this campaign. It can be read, but not played until the host brings it back.',
}

export const FAULT: Problem = {
  code: 'fault',
  message: 'The server could not carry this out, and stored nothing. The referee has been told.',
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function rejectIf(problem: Problem | undefined): void {
  if (problem) throw new Rejection(problem.code, problem.message)
}

export function noSuchCampaign(): Rejection {
  return new Rejection('not-found', 'There is no such campaign.')
}
