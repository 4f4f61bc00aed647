import type { IndexedHistory, HistoryEntry } from './indexed-history.ts'

/** What has happened in a turn up to a moment, and has not been undone. A rewind leaves what was said. */
export function standingDuring(history: IndexedHistory, turn: number, moment: number): HistoryEntry[] {
  return history
    .spansOf(turn)
    .flatMap(([from, to]) => history.between(from + 1, Math.min(to + 1, moment)))
    .filter(({ n, event: { type } }) => type === 'said' || (type !== 'rewound' && history.stands(n, moment)))
}
