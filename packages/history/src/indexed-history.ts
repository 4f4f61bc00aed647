import { topicOf, type State } from '@leyline/campaign'
import type { History } from '@leyline/client/history'
import type { GameEvent } from '@leyline/events'
import { type Calendar, compareWhen, type When } from '@leyline/rules/kernel'
import { openStep, type Game } from '@leyline/turn'

/** An event, its place in the viewer's stream, and the state that it found. */
export interface HistoryEntry {
  readonly n: number
  readonly event: GameEvent
  readonly before: State
}

/** A first and a last moment. */
export type MomentRange = readonly [from: number, to: number]

/** What a rewind takes back: the events before `by`, from a place that depends on their type. */
export interface Undoing {
  /** Where its phase opened. */
  readonly opened: number
  /** Where its phase began to resolve, if what came before that is kept. */
  readonly from: number
  readonly by: number
  readonly scenes: boolean
}

/** The steps of a phase, which a rewind always has played again. */
export const STEP_EVENTS: ReadonlySet<GameEvent['type']> = new Set([
  'phase-opened',
  'orders-saved',
  'orders-closed',
  'action-declared',
  'reactions-opened',
  'reactions-closed',
  'review-opened',
])

/** An index of one viewer's history, by turn and by type of event. Moment `n` is the campaign after `n` events. */
export class IndexedHistory {
  readonly #history: History
  readonly #places = new Map<GameEvent['type'], number[]>()
  readonly #runs: { turn: number; from: number }[] = []
  readonly #undoings: Undoing[] = []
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

  /** The latest, by which the dates of every moment are written. */
  get calendar(): Calendar | null {
    return this.eventsOf('calendar-set').at(-1)?.event.calendar ?? null
  }

  /** Indexes what the history has gained. */
  catchUp(): void {
    for (const event of this.#history.events.slice(this.#length)) {
      const { n, type } = event
      const places = this.#places.get(type) ?? []
      places.push(n)
      this.#places.set(type, places)
      const { now } = this.gameAt(n).state
      if (this.first !== undefined && this.#runs.at(-1)?.turn !== now.turn) this.#runs.push({ turn: now.turn, from: n })
      if (type === 'rewound') this.#undoings.push(this.undoingTo(now, { whole: !event.kept, scenes: false }, n))
      const undoing = type === 'scenes-struck' ? this.#undoings.pop() : undefined
      if (undoing) this.#undoings.push({ ...undoing, scenes: true })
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
  spansOf(turn: number): MomentRange[] {
    return this.#runs.flatMap((run, index): MomentRange[] =>
      run.turn === turn ? [[run.from, (this.#runs[index + 1]?.from ?? this.length + 1) - 1]] : [],
    )
  }

  /** Whether event `n` still counts at a moment, or a rewind has undone it by then. */
  stands(n: number, moment: number): boolean {
    return !this.#undoings.some((undoing) => undoing.by <= moment && this.isUndoneBy(undoing, n))
  }

  isUndoneBy({ opened, from, by, scenes }: Undoing, n: number): boolean {
    const type = this.#history.events[n - 1]?.type
    if (type === undefined || n < opened || n >= by) return false
    return topicOf(type) === 'Scenes' ? scenes : n >= from || STEP_EVENTS.has(type)
  }

  /** What a rewind to a phase takes back, if it is event `by`. */
  undoingTo(to: When, { whole, scenes }: { whole: boolean; scenes: boolean }, by = this.length + 1): Undoing {
    const latest = this.openingsAt(by - 1).find((n) => compareWhen(this.gameAt(n).state.now, to) >= 0) ?? by
    const opened = this.#firstOpening(latest)
    return { opened, from: whole ? opened : this.#closingAfter(latest, by), by, scenes }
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

  /** A rewind that keeps a phase's rulings only takes that phase up again. */
  #firstOpening(n: number): number {
    const previous = this.placesOf('phase-opened').findLast((earlier) => earlier < n) ?? 0
    const undoing = this.#undoings.findLast(({ by }) => previous < by && by < n)
    return undoing && undoing.from > undoing.opened ? undoing.opened : n
  }

  /** The event that closed the last step of the phase which opened at `n`. */
  #closingAfter(n: number, by: number): number {
    const resolved = this.placesOf('phase-resolved').find((later) => later > n) ?? by
    let closed = Math.min(resolved, by)
    while (closed > n && !openStep(this.gameAt(closed - 1))) closed--
    return closed
  }
}
