import { branchOff, CampaignWorld, type Past, type State } from '@leyline/campaign'
import type { GameEvent } from '@leyline/events'
import type { Dice } from '@leyline/rules/dice'
import { compareWhen, type When } from '@leyline/rules/kernel'
import { drive, type Outcome } from './drive.ts'
import { advance, NEW_GAME, openStep, type Game } from './game.ts'

/** A phase as it was last played. */
export interface PastPhase extends Past {
  /** The game as its orders were about to close, which the first `length` events of the log lead to. */
  readonly game: Game
  readonly length: number
}

/** Reads a whole log, an event at a time, for the latest playing of one phase. */
export class PhaseFinder {
  readonly #when: When
  #game = NEW_GAME
  #length = 0
  #opening: State | undefined
  #pastPhase: PastPhase | undefined

  constructor(when: When) {
    this.#when = when
  }

  /** Undefined if the phase was never played, or was undone by a rewind and has not come round again. */
  get pastPhase(): PastPhase | undefined {
    return compareWhen(this.#when, this.#game.state.now) > 0 ? undefined : this.#pastPhase
  }

  add(event: GameEvent): void {
    if (event.type === 'phase-opened')
      this.#opening = compareWhen(event, this.#when) === 0 ? this.#game.state : undefined
    this.#game = advance(this.#game, event)
    this.#length++
    if (this.#opening && openStep(this.#game)?.step === 'orders') {
      this.#pastPhase = { opening: this.#opening, closing: this.#game.state, game: this.#game, length: this.#length }
    }
  }
}

/** The entries that follow the copied part of a log, to make it a new campaign with `dice` of its own. */
export function fork({ game }: PastPhase, name: string, dice: Dice, at: number): Outcome {
  const world = new CampaignWorld(game.state, dice, at)
  branchOff(world, name)
  return drive(world, game.position)
}
