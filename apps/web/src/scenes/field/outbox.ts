import type { ActCommand } from '@leyline/scenes'

/** An act with the time when it was done, and the id that keeps it from counting twice. */
export type TimedAct = ActCommand & { readonly id: string; readonly at: number }

export interface QueuedAct {
  readonly act: TimedAct
  /** Why the server would not take it. It then stays until the player has seen this. */
  readonly refusal?: string
}

/** The acts that the server has not yet acknowledged. Each has a key of its own, so two tabs cannot overwrite each other's. */
export class Outbox {
  readonly #prefix: string

  constructor(name: string) {
    this.#prefix = `leyline/outbox/${name}/`
  }

  /** Oldest first. */
  read(): QueuedAct[] {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(this.#prefix))
      .map(([, text]) => JSON.parse(text) as QueuedAct)
      .sort((a, b) => a.act.at - b.act.at)
  }

  put(queued: QueuedAct): void {
    localStorage.setItem(this.#prefix + queued.act.id, JSON.stringify(queued))
  }

  remove({ act }: QueuedAct): void {
    localStorage.removeItem(this.#prefix + act.id)
  }
}
