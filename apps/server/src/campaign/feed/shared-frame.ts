import type { Writable } from 'node:stream'
import { Sender } from 'ws'

declare module 'ws' {
  /** The library exports it, and its types leave it out. */
  const Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number; mask: false }): Buffer[] }
}

const [CONTINUATION, TEXT] = [0, 1]

/**
 * A text frame that is given its headers once, for any number of sockets. It is written past the library, which is safe
 * because a server that does not compress keeps no queue of its own.
 */
export class SharedFrame {
  readonly #bytes: readonly Buffer[]

  constructor(fragments: readonly Buffer[]) {
    const bytes = fragments.flatMap((fragment, index) =>
      Sender.frame(fragment, {
        fin: index === fragments.length - 1,
        opcode: index === 0 ? TEXT : CONTINUATION,
        mask: false,
      }),
    )
    this.#bytes = fragments.length === 1 ? [Buffer.concat(bytes)] : bytes
  }

  /** The socket on that wire must be open. */
  writeTo(wire: Writable): void {
    for (const bytes of this.#bytes) wire.write(bytes)
  }
}
