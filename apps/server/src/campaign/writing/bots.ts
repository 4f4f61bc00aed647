import { isDeepStrictEqual } from 'node:util'
import { decideFor, overturesOf, reconsider, standPat } from '@leyline/bots'
import type { RegentId } from '@leyline/rules/kernel'
import { Sight, type Policy } from '@leyline/rules/world'
import { openStep, type Game } from '@leyline/turn'
import type { Batch } from '../batch.ts'
import { BotAnswers } from './bot-answers.ts'

/** Plays the seats that nobody holds, each from its own sight, with the commands that a player would send. */
export class Bots {
  /** Those whose last move came to nothing. They rest until a person's command changes things, or they would spin. */
  readonly #resting = new Set<RegentId>()
  readonly #answers = new BotAnswers()

  hasWork(game: Game): boolean {
    return (this.#next(game) ?? this.#answers.next(game)) !== undefined
  }

  /** A bot that the open step is waiting for. */
  #next(game: Game): { regent: RegentId; policy: Policy } | undefined {
    if (openStep(game)?.step === 'review') return undefined
    for (const regent of game.state.waiting) {
      const policy = game.state.regents.get(regent)?.bot
      if (policy && !this.#resting.has(regent)) return { regent, policy }
    }
    return undefined
  }

  /** Adds the next bot's move to the batch. If its policy is refused or throws, it passes, and holds nobody up. */
  move(batch: Batch): void {
    if (this.#answers.move(batch)) return
    const { game } = batch
    const [bot, open] = [this.#next(game), openStep(game)]
    if (!bot) return
    const { regent: seat, policy } = bot
    this.#resting.add(seat)
    if (!open) return
    const isAwaited = (): boolean => batch.game.state.waiting.has(seat) && isDeepStrictEqual(openStep(batch.game), open)
    const sight = new Sight(game.state, seat)
    try {
      for (const command of overturesOf(sight, policy, open)) batch.decide({ seat, command })
      batch.decide({ seat, command: decideFor(sight, policy, open) })
    } finally {
      if (isAwaited()) batch.decide({ seat, command: standPat(sight, open) })
      if (!isAwaited()) this.#resting.delete(seat)
    }
  }

  /** Has a bot that has already moved think again. It stays ready all the while, so nobody else can tell. */
  rethink(batch: Batch, seat: RegentId): void {
    const { state } = batch.game
    const [regent, open] = [state.regents.get(seat), openStep(batch.game)]
    const command = regent?.bot && !regent.dead && open && reconsider(new Sight(state, seat), regent.bot, open)
    if (command) batch.decide({ seat, command })
  }

  wake(): void {
    this.#resting.clear()
  }
}
