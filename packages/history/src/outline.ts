import { topicOf } from '@leyline/campaign'
import type { GameEvent } from '@leyline/events'
import type { Landmark } from '@leyline/protocol'
import { type Calendar, compareWhen, type When } from '@leyline/rules/kernel'
import { NEW_GAME, type Game } from '@leyline/turn'
import type { MomentRange } from './earlier-chapters.ts'
import type { CarriedType, MarkedType } from './landmarks.ts'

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

/** What the landmarks of one viewer's stream tell: its turns, rewinds and letters. Moment `n` is the campaign after `n` events. */
export abstract class HistoryOutline {
  readonly #landmarks: Landmark[] = []
  readonly #places = new Map<GameEvent['type'], number[]>()
  readonly #runs: { turn: number; from: number }[] = []
  readonly #undoings: Undoing[] = []

  abstract get length(): number

  abstract get present(): Game

  /** The moments as of which there are checkpoints. All that follows the last is at hand. */
  abstract get checkpoints(): readonly number[]

  /** The first moment at which the world is whole, once that much has arrived. */
  get first(): number | undefined {
    return this.placesOf('campaign-started')[0]
  }

  /** The latest, by which the dates of every moment are written. */
  get calendar(): Calendar | null {
    const event = this.#landmarkBy(this.placesOf('calendar-set').at(-1) ?? 0)?.event
    return event?.type === 'calendar-set' ? event.calendar : null
  }

  dateAt(moment: number): When {
    const { turn, phase } = this.#landmarkBy(moment) ?? NEW_GAME.state.now
    return { turn, phase }
  }

  placesOf(type: MarkedType): readonly number[] {
    return this.#places.get(type) ?? []
  }

  eventsOf<T extends CarriedType>(type: T): { n: number; event: Extract<GameEvent, { type: T }> }[] {
    return this.placesOf(type).map((n) => ({ n, event: this.#landmarkBy(n)?.event as Extract<GameEvent, { type: T }> }))
  }

  /** Every turn that was ever begun, in order. */
  turns(): number[] {
    return [...new Set(this.#runs.map(({ turn }) => turn))].sort((a, b) => a - b)
  }

  /** The stretches of the stream that belong to any of these turns, in order. After a rewind a turn has more than one. */
  spansOf(...turns: number[]): MomentRange[] {
    return this.#runs.flatMap((run, index): MomentRange[] =>
      turns.includes(run.turn) ? [[run.from, (this.#runs[index + 1]?.from ?? this.length + 1) - 1]] : [],
    )
  }

  /** Whether event `n`, which is a landmark or is at hand, still counts at a moment, or a rewind has undone it by then. */
  stands(n: number, moment: number): boolean {
    return !this.#undoings.some((undoing) => undoing.by <= moment && this.isUndoneBy(undoing, n))
  }

  isUndoneBy({ opened, from, by, scenes }: Undoing, n: number): boolean {
    if (n < opened || n >= by) return false
    const landmark = this.#landmarkBy(n)
    const type = landmark?.n === n ? landmark.type : this.typeOf(n)
    if (type === undefined) return false
    return topicOf(type) === 'Scenes' ? scenes : n >= from || STEP_EVENTS.has(type)
  }

  /** What a rewind to a phase takes back, if it is event `by`. */
  undoingTo(to: When, { whole, scenes }: { whole: boolean; scenes: boolean }, by = this.length + 1): Undoing {
    const latest = this.openingsAt(by - 1).find((n) => compareWhen(this.dateAt(n), to) >= 0) ?? by
    const opened = this.#firstOpening(latest)
    return { opened, from: whole ? opened : this.#closingAfter(latest, by), by, scenes }
  }

  /** The moments at which a phase opened for orders, as the story stands at `moment`. */
  openingsAt(moment: number): number[] {
    return this.placesOf('phase-opened').filter(
      (n) => n <= moment && this.dateAt(n).phase !== 'dissipation' && this.stands(n, moment),
    )
  }

  protected abstract typeOf(n: number): GameEvent['type'] | undefined

  /** Landmarks must come in order. */
  protected note(landmark: Landmark): void {
    const { n, type, turn, kept } = landmark
    this.#landmarks.push(landmark)
    const places = this.#places.get(type) ?? []
    places.push(n)
    this.#places.set(type, places)
    if (this.first !== undefined && this.#runs.at(-1)?.turn !== turn) this.#runs.push({ turn, from: n })
    if (type === 'rewound') this.#undoings.push(this.undoingTo(landmark, { whole: !kept, scenes: false }, n))
    const undoing = type === 'scenes-struck' ? this.#undoings.pop() : undefined
    if (undoing) this.#undoings.push({ ...undoing, scenes: true })
  }

  /** The last at or before a moment. */
  #landmarkBy(moment: number): Landmark | undefined {
    let [low, high] = [0, this.#landmarks.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((this.#landmarks[middle]?.n ?? 0) <= moment) low = middle + 1
      else high = middle
    }
    return this.#landmarks[low - 1]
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
    while (closed > n && !this.#landmarkBy(closed - 1)?.open) closed--
    return closed
  }
}
