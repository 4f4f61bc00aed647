import type { IndexedHistory, HistoryEntry } from './indexed-history.ts'

/** What has happened up to a moment and has not been undone. A rewind leaves what was said. */
export function standingUpTo(history: IndexedHistory, moment: number): HistoryEntry[] {
  return history
    .between((history.first ?? moment) + 1, moment)
    .filter(({ n, event: { type } }) => type === 'said' || (type !== 'rewound' && history.stands(n, moment)))
}
