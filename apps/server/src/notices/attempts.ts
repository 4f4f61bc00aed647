import type { Transport } from './transport.ts'

interface Attempt {
  readonly transport: Transport
  readonly since: number
  readonly controller: AbortController
}

/** The messages that are on their way. Waiting for an answer costs only a socket, so very many may wait at once. */
export class Attempts {
  readonly #now: () => number
  /** Oldest first. */
  readonly #open = new Set<Attempt>()

  constructor(now: () => number) {
    this.#now = now
  }

  /** Whether one more may start. Where all places are taken, one that has outlasted its patience is given up for it. */
  makeRoom(transport: Transport): boolean {
    const rivals = [...this.#open].filter((attempt) => attempt.transport === transport)
    const [oldest] = rivals
    if (!oldest || rivals.length < transport.mostAtOnce) return true
    if (this.#now() - oldest.since < transport.patienceMs) return false
    this.#open.delete(oldest)
    oldest.controller.abort()
    return true
  }

  async run<T>(transport: Transport, send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const attempt = { transport, since: this.#now(), controller: new AbortController() }
    const timer = setTimeout(() => attempt.controller.abort(), transport.timeoutMs)
    this.#open.add(attempt)
    try {
      return await send(attempt.controller.signal)
    } finally {
      clearTimeout(timer)
      this.#open.delete(attempt)
    }
  }

  abortAll(): void {
    for (const { controller } of this.#open) controller.abort()
  }
}
