import { NotHeld, type EarlierChapters, type IndexedHistory, type MomentRange } from '@leyline/history'

const RETRY_MS = 2000

export type HistoryReading<T> = (history: IndexedHistory) => T

/** Reads a history, and fetches the earlier chapters that a reading turns out to need. */
export class Recollection {
  readonly #history: IndexedHistory
  readonly #earlier: EarlierChapters | undefined
  #fetches = $state(0)
  #fetching: Promise<void> | undefined
  #closed = false

  /** Whether the last fetch failed. It is tried again for as long as anything wants it. */
  isFailing = $state(false)

  constructor(history: IndexedHistory, earlier?: EarlierChapters) {
    this.#history = history
    this.#earlier = earlier
  }

  /** Undefined until all that it reads has arrived, when whatever called it is run again. */
  now<T>(read: HistoryReading<T>): T | undefined {
    void this.#fetches
    return this.#attempt(read)?.value
  }

  /** It waits out any outage. */
  async eventually<T>(read: HistoryReading<T>): Promise<T> {
    for (;;) {
      const result = this.#attempt(read)
      if (result) return result.value
      await this.#fetching
    }
  }

  close(): void {
    this.#closed = true
  }

  /** While one part is fetched, wishes for others are dropped. So a slider fetches where it stops, not all that it passes. */
  #attempt<T>(read: HistoryReading<T>): { value: T } | undefined {
    try {
      return { value: read(this.#history) }
    } catch (error) {
      if (!(error instanceof NotHeld)) throw error
      this.#fetching ??= this.#closed ? new Promise(() => {}) : this.#fetch(error.range)
      return undefined
    }
  }

  async #fetch(range: MomentRange): Promise<void> {
    this.isFailing = await Promise.resolve(this.#earlier?.fetch(range)).then(
      () => false,
      () => true,
    )
    if (this.isFailing) await new Promise((resume) => setTimeout(resume, RETRY_MS))
    this.#fetching = undefined
    this.#fetches++
    // Whatever still wants it has asked again by then.
    setTimeout(() => (this.isFailing &&= this.#fetching !== undefined))
  }
}
