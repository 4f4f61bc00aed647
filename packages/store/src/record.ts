import { EVENT_FORMAT, upgrade, type Audience, type Entry } from '@leyline/events'

/** An entry whose event has been serialised: once, for the database and for every viewer. */
export interface Written {
  readonly audience: Audience
  readonly body: string
}

/** An event's JSON, and its place in one viewer's stream. */
export interface Numbered {
  readonly n: number
  readonly body: string
}

/** The same, with its place in the log. That would count other viewers' events, so it never leaves the server. */
export interface Placed extends Numbered {
  readonly seq: number
}

export function write({ audience, event }: Entry): Written {
  return { audience, body: JSON.stringify(event) }
}

export function charactersIn(entries: readonly Written[]): number {
  return entries.reduce((sum, { body }) => sum + body.length, 0)
}

/** An event's JSON in today's format. What is stored is never rewritten, so an older one is upgraded at each reading. */
export function upgradeBody(format: number, body: string): string {
  return format === EVENT_FORMAT ? body : JSON.stringify(upgrade('event', format, JSON.parse(body)))
}
