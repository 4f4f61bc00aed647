import type { Viewer } from '@leyline/rules/kernel'

const LONGEST_WAIT_MS = 10

/**
 * Delays a commit for the seats that send as fast as they are answered. A commit and its frames cost about the
 * same for one command as for twenty, so a busy campaign waits a moment for them all. A lone command never waits.
 */
export class BatchWindow {
  #last: readonly Viewer[] = []
  #size = 0
  #until = 0
  #waiting: { readonly count: () => number; release(): void } | undefined

  /** Notes whose commands a commit held, and how long it took. The wait for the next is no longer than that. */
  served(seats: readonly Viewer[], milliseconds: number): void {
    this.#size = seats.length > 1 ? new Set([...this.#last, ...seats]).size : 0
    this.#last = seats
    this.#until = performance.now() + Math.min(milliseconds, LONGEST_WAIT_MS)
  }

  /** Resolves once `count` reaches the number of busy seats, or the window closes. */
  async gather(count: () => number): Promise<void> {
    const left = this.#until - performance.now()
    if (count() >= this.#size || left <= 0) return
    let timer: NodeJS.Timeout | undefined
    await new Promise<void>((release) => {
      this.#waiting = { count, release }
      timer = setTimeout(release, left)
    })
    clearTimeout(timer)
    this.#waiting = undefined
  }

  arrived(): void {
    if (this.#waiting && this.#waiting.count() >= this.#size) this.#waiting.release()
  }
}
