import type { SeenEvent } from '@leyline/protocol'
import { advance, NEW_GAME, type Game } from '@leyline/turn'

/** One viewer's stream, and the game after each event of it. States share structure, so keeping them all is cheap. */
export class History {
  /** How many events came before those that it holds. */
  readonly start: number
  readonly #events: SeenEvent[] = []
  readonly #games: Game[]

  /** It may begin at a checkpoint, which is the game after the first `start` events. */
  constructor(start = 0, checkpoint = NEW_GAME) {
    this.start = start
    this.#games = [checkpoint]
  }

  /** Event `n` is at index `n - start - 1`. The array grows in place. */
  get events(): readonly SeenEvent[] {
    return this.#events
  }

  get length(): number {
    return this.start + this.#events.length
  }

  get game(): Game {
    return this.gameAt(this.length)
  }

  /** The game as it stood after event `n`, or as it stands if the stream is shorter. */
  gameAt(n: number): Game {
    return this.#games[Math.min(n, this.length) - this.start] ?? NEW_GAME
  }

  append(events: readonly SeenEvent[]): void {
    for (const seen of events) {
      const { n, ...event } = seen
      if (n !== this.length + 1) throw new Error(`Event ${n} cannot follow event ${this.length}`)
      this.#games.push(advance(this.game, event))
      this.#events.push(seen)
    }
  }
}
