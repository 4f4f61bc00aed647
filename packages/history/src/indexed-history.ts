import type { State } from '@leyline/campaign'
import type { History } from '@leyline/client/history'
import type { GameEvent } from '@leyline/events'
import type { Game } from '@leyline/turn'
import type { EarlierChapters, MomentRange } from './earlier-chapters.ts'
import { landmarkOf } from './landmarks.ts'
import { HistoryOutline } from './outline.ts'

/** An event, its place in the viewer's stream, and the state that it found. */
export interface HistoryEntry {
  readonly n: number
  readonly event: GameEvent
  readonly before: State
}

/** One viewer's history, with its outline. Reading an earlier chapter that has not been fetched throws `NotHeld`. */
export class IndexedHistory extends HistoryOutline {
  readonly checkpoints: readonly number[]
  readonly #latest: History
  readonly #earlier: Pick<EarlierChapters, 'holding'> | undefined
  #length: number

  constructor(latest: History, earlier?: Pick<EarlierChapters, 'all' | 'holding'>) {
    super()
    this.#latest = latest
    this.#earlier = earlier
    this.#length = latest.start
    this.checkpoints = earlier?.all.map(({ n }) => n) ?? []
    for (const { landmarks } of earlier?.all ?? []) for (const landmark of landmarks) this.note(landmark)
  }

  get length(): number {
    return this.#length
  }

  get present(): Game {
    return this.#latest.gameAt(this.#length)
  }

  /** Indexes what the history has gained. */
  catchUp(): void {
    const history = this.#latest
    for (const event of history.events.slice(this.#length - history.start)) {
      const { n } = event
      const landmark = landmarkOf(n, event, history.gameAt(n - 1), history.gameAt(n))
      if (landmark) this.note(landmark)
      this.#length = n
    }
  }

  gameAt(n: number): Game {
    const [history = this.#latest] = this.#holding([n, n])
    return history.gameAt(n)
  }

  /** The events from `from` to `to`, both included. */
  between(from: number, to: number): HistoryEntry[] {
    if (to < from) return []
    return this.#holding([from - 1, to]).flatMap((history) =>
      history.events
        .slice(Math.max(0, from - 1 - history.start), Math.max(0, to - history.start))
        .map((event) => ({ n: event.n, event, before: history.gameAt(event.n - 1).state })),
    )
  }

  protected typeOf(n: number): GameEvent['type'] | undefined {
    return this.between(n, n)[0]?.event.type
  }

  #holding(range: MomentRange): History[] {
    const isEarlier = range[0] < this.#latest.start
    return [...((isEarlier && this.#earlier?.holding(range)) || []), this.#latest]
  }
}
