import type { ActCommand } from '@leyline/scenes'
import { QUEUED_ACT } from '../../storage/contents.ts'
import { readAll, remove, write } from '../../storage/local.ts'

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
    this.#prefix = `outbox/${name}/`
  }

  /** Oldest first. */
  read(): QueuedAct[] {
    return readAll(this.#prefix, QUEUED_ACT).sort((a, b) => a.act.at - b.act.at)
  }

  put(queued: QueuedAct): void {
    write(this.#prefix + queued.act.id, QUEUED_ACT, queued)
  }

  remove({ act }: QueuedAct): void {
    remove(this.#prefix + act.id)
  }
}
