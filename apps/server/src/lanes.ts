/**
 * Work that takes turns. Each lane does one thing at a time, in order, and at most `width` lanes are busy at once.
 * A lane that has had its turn goes to the back, so a long one keeps no other waiting.
 */
export class Lanes {
  readonly #last = new Map<string, Promise<unknown>>()
  readonly #waiting: (() => void)[] = []
  #free: number

  constructor(width = Infinity) {
    this.#free = width
  }

  run<T>(lane: string, work: () => Promise<T>): Promise<T> {
    const result = Promise.resolve(this.#last.get(lane)).then(() => this.#inTurn(work))
    const done: Promise<unknown> = Promise.allSettled([result]).then(
      () => this.#last.get(lane) === done && this.#last.delete(lane),
    )
    this.#last.set(lane, done)
    return result
  }

  async #inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--
    else await new Promise<void>((begin) => this.#waiting.push(begin))
    try {
      return await work()
    } finally {
      const next = this.#waiting.shift()
      if (next) next()
      else this.#free++
    }
  }
}
