import { summarise, type State } from '@leyline/campaign'
import type { Entry, GameEvent } from '@leyline/events'
import { maySee, REFEREE, SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { characterSeats } from '@leyline/scenes'
import { replay } from '@leyline/turn'

export function viewersOf({ regents, stage }: State): Viewer[] {
  return [REFEREE, SPECTATOR, ...regents.keys(), ...characterSeats(stage).map(({ id }) => id)]
}

export function streamOf(viewer: Viewer, entries: readonly Entry[]): GameEvent[] {
  return entries.filter(({ audience }) => maySee(viewer, audience)).map(({ event }) => event)
}

/** Each viewer's summary, from a replay of his own stream. */
export function summariesOf(log: readonly Entry[]): Record<Viewer, unknown> {
  const viewers = viewersOf(replay(streamOf(SPECTATOR, log)).state)
  return Object.fromEntries(viewers.map((viewer) => [viewer, summarise(replay(streamOf(viewer, log)).state, viewer)]))
}
