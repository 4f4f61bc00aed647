import { sentencesBetween, type Sentence } from './chronicle.ts'
import type { HistoryView } from './history-view.ts'
import { search, type ChronicleQuery } from './search.ts'

/** What one search has found in the chapters before the latest. It goes back a chapter at a time, only as far as it is asked to. */
export class EarlierLines {
  readonly #view: HistoryView
  readonly #query: ChronicleQuery

  found = $state.raw<readonly Sentence[]>([])
  /** The last moment that has yet to be searched, or 0. */
  unread: number

  constructor(view: HistoryView, query: ChronicleQuery) {
    this.#view = view
    this.#query = query
    this.unread = $state(view.history.checkpoints.at(-1) ?? 0)
  }

  /** Searches one more chapter. False if it must be fetched first, and the effect that asked then runs again. */
  readOn(): boolean {
    const { unread } = this
    const { checkpoints, first = 1 } = this.#view.history
    const start = checkpoints.findLast((n) => n < unread) ?? 0
    const lines = this.#view.recall((history) => sentencesBetween(history, Math.max(start + 1, first), unread))
    if (!lines) return false
    this.found = [...search(lines, this.#query), ...this.found]
    this.unread = start
    return true
  }
}
