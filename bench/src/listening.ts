import { connect, type Socket, type TcpNetConnectOpts } from 'node:net'
import { WebSocket, type ClientOptions } from 'ws'

export const TEXT = 'Let it be known in every province that the roads of the realm are open again'
const MARK = 'Let it'

/** Is given what a socket receives. The bytes are overwritten as soon as it returns. */
export type Listener = (bytes: Buffer) => void

const received = Buffer.alloc(2 ** 20)

/** Allocating and collecting a buffer for each read of 200 spectators would cost the load more than it costs a server. */
export class TappedSocket extends WebSocket {
  readonly #tap: { listen?: Listener }

  constructor(url: string, options: ClientOptions) {
    const tap: { listen?: Listener } = {}
    const createConnection = ({ host, port }: TcpNetConnectOpts): Socket => {
      const callback = (length: number): boolean => {
        if (tap.listen) tap.listen(received.subarray(0, length))
        else socket.push(Buffer.from(received.subarray(0, length)))
        return true
      }
      const socket = connect({ host, port, onread: { buffer: received, callback } })
      return socket
    }
    super(url, { ...options, createConnection: createConnection as typeof connect })
    this.#tap = tap
  }

  /** From now on its bytes go to `listen` as they come, and are not cut into frames. */
  tap(listen: Listener): void {
    this.#tap.listen = listen
  }
}

let counted = { bytes: Buffer.alloc(0), messages: 0 }

/** Most sockets are sent the same bytes, one after another, so those are searched only once. */
function messagesIn(bytes: Buffer): number {
  if (bytes.equals(counted.bytes)) return counted.messages
  counted = { bytes: Buffer.from(bytes), messages: 0 }
  for (let at = bytes.indexOf(MARK); at >= 0; at = bytes.indexOf(MARK, at + TEXT.length)) counted.messages++
  return counted.messages
}

/** Counts the messages that one socket is sent, without decoding any. One may begin in one read and end in the next. */
export function counting(hear: (messages: number) => void): Listener {
  const overlap = MARK.length - 1
  let tail = ''
  return (bytes) => {
    const seam = tail + bytes.toString('latin1', 0, overlap)
    tail = (tail + bytes.toString('latin1', Math.max(0, bytes.length - overlap))).slice(-overlap)
    hear(messagesIn(bytes) + Number(seam.includes(MARK)))
  }
}
