import { packState, unpackState, type PackedState } from '@leyline/campaign'
import { EVENT_FORMAT } from '@leyline/events'
import type { Game } from './game.ts'
import type { Position } from './position.ts'

/** Raise it when the shape of the state or the machine changes and no event's does. */
const STATE_REVISION = 3

/** It rises with either of its parts. Snapshots of any other format are thrown away. */
export const SNAPSHOT_FORMAT = EVENT_FORMAT + STATE_REVISION

/** A game as data that survives JSON. */
export interface Snapshot {
  readonly state: PackedState
  readonly position: Position
}

export function toSnapshot({ state, position }: Game): Snapshot {
  return { state: packState(state), position }
}

export function fromSnapshot({ state, position }: Snapshot): Game {
  return { state: unpackState(state), position }
}
