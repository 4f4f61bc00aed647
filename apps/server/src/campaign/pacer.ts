import { setTimeout } from 'node:timers/promises'

const STEP_MS = 2

/** Cuts a long loop into short steps, so that other campaigns are served between them. */
export class Pacer {
  #began = performance.now()

  get isDue(): boolean {
    return performance.now() - this.#began > STEP_MS
  }

  async rest(): Promise<void> {
    await setTimeout(STEP_MS)
    this.#began = performance.now()
  }
}
