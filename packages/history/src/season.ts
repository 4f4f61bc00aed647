import { evolve, type State } from '@leyline/campaign'
import type { Calendar } from '@leyline/rules/kernel'
import type { HistoryEntry, IndexedHistory } from './indexed-history.ts'
import type { HistoryOutline } from './outline.ts'
import { standingDuring } from './standing.ts'

/** A history, seen from one moment of it. */
interface Vantage {
  readonly history: HistoryOutline
  readonly moment: number
  readonly state: State
  readonly calendar: Calendar | null
}

/** The turns that have begun, and the latest that is over or else the open one. */
export function turnsReported({ history, state: { now } }: Vantage): { turns: number[]; latest: number } {
  const turns = history.turns().filter((turn) => turn <= now.turn)
  return { turns, latest: turns.at(-2) ?? now.turn }
}

/** One turn's events as they still stand, and the state that they left. */
export function seasonAt(
  history: IndexedHistory,
  { moment, state, calendar }: Vantage,
  turn: number,
): { season: HistoryEntry[]; end: State } {
  const season = standingDuring(history, turn, moment)
  const last = season.findLast(({ event }) => event.type === 'phase-resolved')
  return { season, end: { ...(turn < state.now.turn && last ? evolve(last.before, last.event) : state), calendar } }
}
