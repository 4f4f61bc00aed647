import { evolve, type State } from '@leyline/campaign'
import { standingUpTo, type HistoryEntry } from '@leyline/history'
import type { HistoryView } from '../history/history-view.ts'

/** The turns that have begun, and the latest that is over or else the open one. */
export function turnsReported({ history, state: { now } }: HistoryView): { turns: number[]; latest: number } {
  const turns = history.turns().filter((turn) => turn <= now.turn)
  return { turns, latest: turns.at(-2) ?? now.turn }
}

/** One turn's events as they still stand, and the state that they left. */
export function seasonAt(
  { history, moment, state, calendar }: HistoryView,
  turn: number,
): { season: HistoryEntry[]; end: State } {
  const season = standingUpTo(history, moment).filter(({ before }) => before.now.turn === turn)
  const last = season.findLast(({ event }) => event.type === 'phase-resolved')
  return { season, end: { ...(turn < state.now.turn && last ? evolve(last.before, last.event) : state), calendar } }
}
