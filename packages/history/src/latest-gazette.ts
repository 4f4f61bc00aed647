import { History } from '@leyline/client/history'
import type { GameEvent } from '@leyline/events'
import { gazetteEditsOf } from '@leyline/rules/story'
import { gazetteOf } from './gazette.ts'
import { IndexedHistory } from './indexed-history.ts'
import type { Paper } from './paper.ts'
import { seasonAt, turnsReported } from './season.ts'

/** The gazette of the latest season that is over, or else of the first, from the whole of a viewer's stream. */
export function latestGazette(events: readonly GameEvent[]): Paper {
  const stream = new History()
  stream.append(events.map((event, index) => ({ ...event, n: index + 1 })))
  const history = new IndexedHistory(stream)
  history.catchUp()
  const { state } = stream.game
  const present = { history, moment: history.length, state, calendar: history.calendar }
  const turn = state.ended ? state.now.turn : turnsReported(present).latest
  const { season, end } = seasonAt(present, turn)
  return gazetteOf(season, end, gazetteEditsOf(state.story, turn))
}
