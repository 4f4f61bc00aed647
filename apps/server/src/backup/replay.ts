import type { GameEvent } from '@leyline/events'
import type { EventRow } from '@leyline/store'
import { advance, type Game } from '@leyline/turn'
import { messageOf } from '../errors.ts'

export interface PlayedRow {
  readonly event: GameEvent
  /** The truth once it has happened. */
  readonly game: Game
}

/** Plays one event of a log that may be damaged, and names it if that fails. */
export function playRow(before: Game, { seq, body }: EventRow): PlayedRow {
  try {
    const event = JSON.parse(body) as GameEvent
    return { event, game: advance(before, event) }
  } catch (cause) {
    throw new Error(`Event ${seq} cannot be replayed: ${messageOf(cause)}`, { cause })
  }
}
