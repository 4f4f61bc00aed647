import type { State } from '@leyline/campaign'
import type { Entry, GameEvent } from '@leyline/events'
import { maySee, REFEREE, SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { characterSeats } from '@leyline/scenes'
import type { Campaign } from './campaign.ts'

export function viewersOf({ regents, stage }: State): Viewer[] {
  return [REFEREE, SPECTATOR, ...regents.keys(), ...characterSeats(stage).map(({ id }) => id)]
}

export function streamOf(viewer: Viewer, entries: readonly Entry[]): GameEvent[] {
  return entries.filter(({ audience }) => maySee(viewer, audience)).map(({ event }) => event)
}

/** With the regents who join later, and those who leave. */
export function viewersEver({ founding, played }: Campaign): Viewer[] {
  const regents = played.flatMap(({ outcome }) => [...outcome.game.state.regents.keys()])
  return [...new Set([...viewersOf(founding.game.state), ...regents])]
}
