import { History } from '@leyline/client/history'
import type { GameEvent } from '@leyline/events'
import { gazetteEditsOf } from '@leyline/rules/story'
import type { Game } from '@leyline/turn'
import { gazetteOf } from './gazette.ts'
import { IndexedHistory } from './indexed-history.ts'
import type { Paper } from './paper.ts'
import { seasonAt, turnsReported } from './season.ts'

/** The gazette of the latest season that is over, or else of the first. The events may begin at any checkpoint before it. */
export function latestGazette(events: readonly GameEvent[], start = 0, checkpoint?: Game): Paper {
  const stream = new History(start, checkpoint)
  stream.append(events.map((event, index) => ({ ...event, n: start + index + 1 })))
  const { state } = stream.game
  const landmarks = [{ n: start, type: 'campaign-started', ...stream.gameAt(start).state.now } as const]
  const all = start > 0 ? [{ n: start, seal: '', ground: '', landmarks }] : []
  const history = new IndexedHistory(stream, { all, holding: () => [] })
  history.catchUp()
  const present = { history, moment: stream.length, state, calendar: state.calendar }
  const turn = state.ended ? state.now.turn : turnsReported(present).latest
  const { season, end } = seasonAt(history, present, turn)
  return gazetteOf(season, end, gazetteEditsOf(state.story, turn))
}
