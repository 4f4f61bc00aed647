import type { Audience, Entry, GameEvent, WorldEvent } from '@leyline/events'
import type { When } from './calendar.ts'
import { keptFace, sumOf, type Challenge, type Check } from './dice/check.ts'
import type { Dice, Roll, Throw } from './dice/dice.ts'
import { parseFormula } from './dice/formula.ts'
import type { RegentId } from './ids.ts'

type Purpose = Omit<Throw, 'sides'>

/** All that the dice need to know of a state. */
interface Dated {
  readonly now: When
  readonly epoch: number
}

/**
 * A decision in the making. Each event that it records is folded in at once, so every rule sees what the one before it
 * did. The state that it began from is never touched: drop the resolution, and nothing has happened.
 */
export abstract class Resolution<S extends Dated = Dated, E extends GameEvent = WorldEvent> {
  readonly entries: Entry[] = []
  readonly dice: Dice
  /** The time of the command, in milliseconds since 1970. The rules read no clock of their own. */
  readonly at: number
  #state: S
  /** How often each purpose has been thrown for. */
  readonly #thrown = new Map<string, number>()

  constructor(state: S, dice: Dice, at = 0) {
    this.#state = state
    this.dice = dice
    this.at = at
  }

  protected abstract evolve(state: S, event: E): S

  get state(): S {
    return this.#state
  }

  record(audience: Audience, event: E): void {
    this.entries.push({ audience, event })
    this.#state = this.evolve(this.#state, event)
  }

  /** Records an event for everyone. */
  announce(event: E): void {
    this.record('all', event)
  }

  /** Records an event for the regent whom it names, and the referee. */
  confide(event: E & { readonly regent: RegentId }): void {
    this.record([event.regent], event)
  }

  keyOf(roller: RegentId, when: When): string {
    return this.dice.key(roller, { ...when, epoch: this.#state.epoch })
  }

  throw(purpose: Purpose, sides: number, count = 1): Roll {
    const wanted = { ...purpose, place: this.#freshPlace(purpose), sides }
    return { ...wanted, faces: this.dice.faces(wanted, count, { ...this.#state.now, epoch: this.#state.epoch }) }
  }

  /** Rolls a formula such as `d3-2`. No roll yields less than 0. */
  roll(purpose: Purpose, formula: string): { readonly total: number; readonly roll: Roll } {
    const { count, sides, bonus } = parseFormula(formula)
    const roll = this.throw(purpose, sides, count)
    return {
      total: Math.max(
        0,
        roll.faces.reduce((sum, face) => sum + face, bonus),
      ),
      roll,
    }
  }

  check(purpose: Purpose, challenge: Challenge, sides = 20): Check {
    const roll = this.throw(purpose, sides, challenge.edge ? 2 : 1)
    return { ...challenge, roll, total: keptFace(roll, challenge) + sumOf(challenge.modifiers) }
  }

  /** The same place would give the same faces, so a second throw there in one phase is placed at “place#2”. */
  #freshPlace({ roller, label, place, live }: Purpose): string {
    if (live) return place
    const { now, epoch } = this.#state
    const key = JSON.stringify([now.turn, now.phase, epoch, roller, label, place])
    const count = (this.#thrown.get(key) ?? 0) + 1
    this.#thrown.set(key, count)
    return count === 1 ? place : `${place}#${count}`
  }
}
