import { compareWhen } from '@leyline/rules/kernel'
import type { IndexedHistory, HistoryEntry } from '../history/indexed-history.ts'

/** What has happened up to a moment and has not been undone. A rewind leaves what was said. */
export function standingUpTo(history: Pick<IndexedHistory, 'first' | 'between'>, moment: number): HistoryEntry[] {
  let standing: HistoryEntry[] = []
  for (const entry of history.between((history.first ?? moment) + 1, moment)) {
    const { event } = entry
    if (event.type === 'rewound')
      standing = standing.filter(
        (earlier) => earlier.event.type === 'said' || compareWhen(earlier.before.now, event) < 0,
      )
    else standing.push(entry)
  }
  return standing
}
