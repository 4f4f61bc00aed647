/** A task that is run again a while after each run, and never twice at once. */
export class Repeating {
  readonly #task: () => Promise<unknown>
  readonly #failed: (error: unknown) => void
  #running: Promise<unknown> = Promise.resolve()
  #timer: NodeJS.Timeout | undefined
  #stopped = false

  constructor(task: () => Promise<unknown>, failed: (error: unknown) => void) {
    this.#task = task
    this.#failed = failed
  }

  start(pause: number, firstPause = 0): void {
    if (!this.#stopped) this.#timer = setTimeout(() => void this.run().then(() => this.start(pause, pause)), firstPause)
  }

  /** Runs it once more, after any run that has begun. It never rejects. */
  async run(): Promise<void> {
    await (this.#running = this.#running.then(this.#task).catch(this.#failed))
  }

  /** A run that has begun is finished first. */
  async stop(): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#timer)
    await this.#running
  }
}
