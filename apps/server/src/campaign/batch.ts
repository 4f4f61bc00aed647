import type { Command, Past } from '@leyline/campaign'
import type { Entry } from '@leyline/events'
import type { Problem } from '@leyline/protocol'
import type { Dice } from '@leyline/rules/dice'
import { isRefusal, type Refusal, type Viewer } from '@leyline/rules/kernel'
import { write, type CommandKey, type Outage, type Written } from '@leyline/store'
import { execute, oust, runClock, refundOutage, type Game, type Ousting, type Outcome } from '@leyline/turn'
import { actorOf } from './seats.ts'

export interface Submission {
  readonly seat: Viewer
  readonly command: Command | Ousting
  /** A bot's commands have none, since it never sends one twice. */
  readonly id?: string
  readonly epoch?: number | undefined
}

export function isKeyed(submission: Submission): submission is Submission & CommandKey {
  return submission.id !== undefined
}

export type CommandResult = { readonly warnings: readonly string[] } | Problem

/** The result of a command that was accepted before, and so stores nothing now. */
export const REPEATED: CommandResult = { warnings: [] }

/** Commands decided one after another, to be stored together. Until they are, nothing here is true. */
export class Batch {
  readonly entries: Entry[] = []
  readonly written: Written[] = []
  readonly commands: CommandKey[] = []
  /** All of it happens at one time, in milliseconds since 1970. */
  readonly at: number
  readonly #dice: Dice
  #game: Game

  constructor(game: Game, dice: Dice, at: number) {
    this.#game = game
    this.#dice = dice
    this.at = at
  }

  get game(): Game {
    return this.#game
  }

  holds({ seat, id }: CommandKey): boolean {
    return this.commands.some((key) => key.seat === seat && key.id === id)
  }

  /** A command that is refused, or that throws, leaves the batch as it was. */
  decide({ seat, command, id, epoch }: Submission, past?: Past): CommandResult {
    const run = (game: Game, next: Command | Ousting): Outcome | Refusal =>
      next.type === 'oust'
        ? oust(game, next, this.#dice, this.at)
        : execute(game, actorOf(seat), next, this.#dice, { at: this.at, epoch, past })
    // A player who sends orders is back, and takes their seat from the bot that was minding it.
    const isBack = id !== undefined && command.type === 'orders' && Boolean(this.#game.state.regents.get(seat)?.bot)
    const seating = isBack ? run(this.#game, { type: 'seat', regent: seat, bot: null }) : undefined
    if (isRefusal(seating)) return { code: seating.code, message: seating.message }
    const outcome = run(seating?.game ?? this.#game, command)
    if (isRefusal(outcome)) return { code: outcome.code, message: outcome.message }
    if (seating) this.#take(seating)
    this.#take(outcome)
    if (id !== undefined) this.commands.push({ seat, id })
    return { warnings: outcome.warnings }
  }

  /** Gives back what outages took, and then does what the clock calls for. */
  checkClock(outages: readonly Outage[]): void {
    for (const outage of outages) this.#take(refundOutage(this.#game, this.#dice, outage))
    const outcome = runClock(this.#game, this.#dice, this.at)
    if (outcome) this.#take(outcome)
  }

  #take({ game, entries }: Outcome): void {
    for (const written of entries.map(write)) this.written.push(written)
    for (const entry of entries) this.entries.push(entry)
    this.#game = game
  }
}
