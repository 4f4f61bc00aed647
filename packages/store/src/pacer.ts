import { setTimeout } from 'node:timers/promises'

const STEP_MS = 2

/** Cuts a long job into short steps. After each it rests for as long, so that other work never queues behind two. */
export class Pacer {
  #began = performance.now()

  /** Whether the work since the last rest makes a step. */
  get isDue(): boolean {
    return performance.now() - this.#began > STEP_MS
  }

  async rest(): Promise<void> {
    await setTimeout(performance.now() - this.#began)
    this.#began = performance.now()
  }
}
