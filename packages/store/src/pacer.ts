import { setTimeout } from 'node:timers/promises'

const STEP_MS = 2
/** A longer step was mostly a wait for the database. */
const LONGEST_REST_MS = 100

/** Cuts a long job into short steps. After each it rests for as long, so that other work never queues behind two. */
export class Pacer {
  #began = performance.now()

  /** Whether the work since the last rest makes a step. */
  get isDue(): boolean {
    return performance.now() - this.#began > STEP_MS
  }

  async rest(): Promise<void> {
    await setTimeout(Math.min(performance.now() - this.#began, LONGEST_REST_MS))
    this.#began = performance.now()
  }
}
