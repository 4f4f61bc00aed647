import { topicOf, type State } from '@leyline/campaign'
import type { History } from '@leyline/client'
import type { GameEvent } from '@leyline/events'
import { compareWhen, type When } from '@leyline/rules/kernel'
import type { Game } from '@leyline/turn'

/** An event, its place in the viewer's stream, and the state that it found. */
export interface HistoryEntry {
  readonly n: number
  readonly event: GameEvent
  readonly before: State
}

/** A first and a last moment. */
export type Span = readonly [from: number, to: number]

/** An index of one viewer's history, by turn and by type of event. Moment `n` is the campaign after `n` events. */
export class IndexedHistory {
  readonly #history: History
  readonly #places = new Map<GameEvent['type'], number[]>()
  readonly #runs: { turn: number; from: number }[] = []
  readonly #undoings: { from: number; by: number; scenes: boolean }[] = []
  #length = 0

  constructor(history: History) {
    this.#history = history
  }

  get length(): number {
    return this.#length
  }

  /** The first moment at which the world is whole, once that much has arrived. */
  get first(): number | undefined {
    return this.placesOf('campaign-started')[0]
  }

  /** Indexes what the history has gained. */
  catchUp(): void {
    for (const { n, type } of this.#history.events.slice(this.#length)) {
      const places = this.#places.get(type) ?? []
      places.push(n)
      this.#places.set(type, places)
      const { now } = this.gameAt(n).state
      if (this.first !== undefined && this.#runs.at(-1)?.turn !== now.turn) this.#runs.push({ turn: now.turn, from: n })
      if (type === 'rewound') this.#undo(now, n)
      const undoing = this.#undoings.at(-1)
      if (type === 'scenes-struck' && undoing) undoing.scenes = true
      this.#length = n
    }
  }

  gameAt(n: number): Game {
    return this.#history.gameAt(n)
  }

  placesOf(type: GameEvent['type']): readonly number[] {
    return this.#places.get(type) ?? []
  }

  eventsOf<T extends GameEvent['type']>(type: T): { n: number; event: Extract<GameEvent, { type: T }> }[] {
    const events: readonly GameEvent[] = this.#history.events
    return this.placesOf(type).map((n) => ({ n, event: events[n - 1] as Extract<GameEvent, { type: T }> }))
  }

  /** Every turn that was ever begun, in order. */
  turns(): number[] {
    return [...new Set(this.#runs.map(({ turn }) => turn))].sort((a, b) => a - b)
  }

  /** The stretches of the stream that belong to a turn. After a rewind there is more than one. */
  spansOf(turn: number): Span[] {
    return this.#runs.flatMap((run, index): Span[] =>
      run.turn === turn ? [[run.from, (this.#runs[index + 1]?.from ?? this.length + 1) - 1]] : [],
    )
  }

  /** Whether event `n` still counts at a moment, or a rewind has undone it by then. Scenes go back only if it says so. */
  stands(n: number, moment: number): boolean {
    const type = this.#history.events[n - 1]?.type
    const isOfScenes = type !== undefined && topicOf(type) === 'Scenes'
    return !this.#undoings.some(
      ({ from, by, scenes }) => from <= n && n < by && by <= moment && (scenes || !isOfScenes),
    )
  }

  /** The moments at which a phase opened for orders, as the story stands at `moment`. */
  openingsAt(moment: number): number[] {
    return this.eventsOf('phase-opened')
      .filter(({ n, event }) => n <= moment && event.phase !== 'dissipation' && this.stands(n, moment))
      .map(({ n }) => n)
  }

  /** The events from `from` to `to`, both included. */
  between(from: number, to: number): HistoryEntry[] {
    return this.#history.events
      .slice(from - 1, to)
      .map((event) => ({ n: event.n, event, before: this.gameAt(event.n - 1).state }))
  }

  #undo(to: When, by: number): void {
    const from = this.openingsAt(by - 1).find((n) => compareWhen(this.gameAt(n).state.now, to) >= 0)
    if (from !== undefined) this.#undoings.push({ from, by, scenes: false })
  }
}
