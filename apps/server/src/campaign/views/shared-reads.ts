import { setImmediate } from 'node:timers/promises'
import { LIMITS, sizeInWords } from '@leyline/protocol'
import type { Viewer } from '@leyline/rules/kernel'
import { Rejection } from '../../errors.ts'
import { Lanes } from '../../lanes.ts'

/** JSON that is ready to send, to any number of readers. */
export interface Encoded {
  readonly json: Uint8Array<ArrayBuffer>
  /** If it was stored so. */
  readonly gzipped?: Uint8Array<ArrayBuffer>
}

export function encode(text: string): Encoded {
  return { json: new TextEncoder().encode(text) }
}

/**
 * Bounds what one seat's reading costs, however much it asks for at once. Its reads take turns, with a pause for other
 * work before each. Those that ask the same are one read. And only so much may be waiting to leave.
 */
export class SharedReads {
  readonly #lanes = new Lanes()
  /** A read is shared only until it begins, so nobody is given what was read before they asked. */
  readonly #unbegun = new Map<string, Promise<Encoded>>()
  /** For each seat, its answers that have yet to leave, and how many readers wait for each. */
  readonly #unsent = new Map<Viewer, Map<Encoded, number>>()

  /** Reads that are the same `question` must be the same `read`. */
  ask<T extends Encoded>(seat: Viewer, question: readonly unknown[], read: () => Promise<T>): Promise<T> {
    const key = JSON.stringify([seat, ...question])
    const answer =
      this.#unbegun.get(key) ??
      this.#lanes.run(seat, async () => {
        await setImmediate()
        this.#unbegun.delete(key)
        this.#requireRoom(seat)
        return read()
      })
    this.#unbegun.set(key, answer)
    return answer as Promise<T>
  }

  /** Counts an answer against its seat until `sending` is over. */
  async hold(seat: Viewer, answer: Encoded, sending: Promise<unknown>): Promise<void> {
    const unsent = this.#unsent.get(seat) ?? new Map<Encoded, number>()
    this.#unsent.set(seat, unsent.set(answer, (unsent.get(answer) ?? 0) + 1))
    await Promise.allSettled([sending])
    const others = (unsent.get(answer) ?? 1) - 1
    if (others > 0) unsent.set(answer, others)
    else unsent.delete(answer)
  }

  #requireRoom(seat: Viewer): void {
    const bytes = [...(this.#unsent.get(seat)?.keys() ?? [])].reduce((sum, { json }) => sum + json.length, 0)
    if (bytes < LIMITS.unsentBytes) return
    const most = sizeInWords(LIMITS.unsentBytes)
    throw new Rejection(
      'too-many',
      `This seat has ${most} of answers that it has yet to receive. Let those arrive first.`,
    )
  }
}
