import { branchOff, CampaignWorld, type Past, type State } from '@leyline/campaign'
import type { GameEvent } from '@leyline/events'
import type { Dice } from '@leyline/rules/dice'
import { compareWhen, type RegentId, type When } from '@leyline/rules/kernel'
import type { SavedOrders } from '@leyline/rules/orders'
import { regentIn } from '@leyline/rules/world'
import { drive, type Outcome } from './drive.ts'
import { advance, NEW_GAME, openStep, type Game } from './game.ts'

/** A phase as it was last played. */
export interface PastPhase extends Past {
  /** The game as its orders were about to close, which the first `length` events of the log lead to. */
  readonly game: Game
  readonly length: number
}

/** Reads a log, an event at a time, for the latest playing of one phase. */
export class PhaseFinder {
  readonly #when: When
  readonly #saved = new Map<RegentId, SavedOrders[]>()
  #game: Game
  #length: number
  #opening: State | undefined
  #closing: State | undefined
  #orders: Pick<PastPhase, 'game' | 'length'> | undefined

  /** It may begin after the first `length` events, if those lead to a `game` that has yet to reach the phase. */
  constructor(when: When, game = NEW_GAME, length = 0) {
    this.#when = when
    this.#game = game
    this.#length = length
    for (const { regent, orders } of game.state.domains.values())
      this.#saved.set(
        regent,
        orders.filter((set) => set.by !== 'bot' && compareWhen(set, when) >= 0),
      )
  }

  /** Undefined if the phase was never played, or was undone by a rewind and has not come round again. */
  get pastPhase(): PastPhase | undefined {
    if (!this.#opening || !this.#closing || !this.#orders) return undefined
    return { opening: this.#opening, closing: this.#closing, saved: this.#saved, ...this.#orders }
  }

  add(event: GameEvent): void {
    if (event.type === 'rewound' && this.#undoesOpening(event)) this.#opening = undefined
    if (event.type === 'phase-opened' && compareWhen(event, this.#when) === 0) this.#opening ??= this.#game.state
    if (event.type === 'orders-saved') this.#noteOrders(event)
    this.#game = advance(this.#game, event)
    this.#length++
    const open = openStep(this.#game)
    if (!open || compareWhen(open, this.#when) !== 0) return
    this.#closing = this.#game.state
    if (open.step === 'orders') this.#orders = { game: this.#game, length: this.#length }
  }

  /** A rewind that keeps a phase's rulings only takes that phase up again. */
  #undoesOpening({ kept, ...to }: When & { readonly kept?: true }): boolean {
    const order = compareWhen(to, this.#when)
    return order < 0 || (order === 0 && !kept)
  }

  /** A bot's orders are nobody's work, and it will give them again. Nor are the referee's, once they are handed back. */
  #noteOrders({ regent, ...set }: SavedOrders & { readonly regent: RegentId }): void {
    if (compareWhen(set, this.#when) < 0) return
    const isWork = set.by === 'referee' || regentIn(this.#game.state, regent).bot === null
    const isReplaced = (other: SavedOrders): boolean =>
      compareWhen(other, set) === 0 && (isWork || other.by === 'referee')
    const others = this.#saved.get(regent)?.filter((other) => !isReplaced(other)) ?? []
    this.#saved.set(regent, isWork ? [...others, set] : others)
  }
}

/** The entries that follow the copied part of a log, to make it a new campaign with `dice` of its own. */
export function fork({ game }: PastPhase, name: string, dice: Dice, at: number): Outcome {
  const world = new CampaignWorld(game.state, dice, at)
  branchOff(world, name)
  return drive(world, game.position)
}
