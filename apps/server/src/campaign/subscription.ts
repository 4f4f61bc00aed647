import { CLOSE_CODES, LIMITS, type Frame } from '@leyline/protocol'
import type { StoredPage } from '@leyline/store'
import type { WebSocket } from 'ws'
import { pageText } from './page.ts'
import type { Reader } from './views.ts'

type ReadPage = (after: number) => Promise<StoredPage>

/**
 * One socket's place in one stream. While it keeps up, it is handed each commit's frame. When it is new or slow, it
 * reads the store a page at a time instead, so nothing piles up in memory and no event is missed or doubled.
 */
export class Subscription {
  readonly reader: Reader & { readonly token: string }
  readonly #socket: WebSocket
  readonly #readPage: ReadPage
  #sent: number
  #wanted = 0
  #reading: Promise<void> | undefined

  constructor(reader: Subscription['reader'], socket: WebSocket, after: number, readPage: ReadPage) {
    this.reader = reader
    this.#socket = socket
    this.#readPage = readPage
    this.#sent = after
    this.#reading = this.#read()
  }

  /** The frame holds the events after `from`, up to `to`. */
  offer(from: number, to: number, frame: Buffer): void {
    if (!this.#reading && this.#sent === from && this.#socket.bufferedAmount < LIMITS.pageBytes) {
      this.#sent = to
      this.#socket.send(frame, { binary: false })
    } else this.catchUp(to)
  }

  catchUp(to: number): void {
    this.#wanted = to
    if (this.#sent < to) this.#reading ??= this.#read()
  }

  /** Sends a frame after every event so far. */
  async tell(frame: Frame): Promise<void> {
    await this.#reading
    await this.#send(JSON.stringify(frame))
  }

  close(reason: keyof typeof CLOSE_CODES): void {
    this.#socket.close(CLOSE_CODES[reason], reason)
  }

  async #read(): Promise<void> {
    try {
      let page: StoredPage
      do {
        page = await this.#readPage(this.#sent)
        this.#sent += page.events.length
        await this.#send(pageText(page))
      } while ((page.more || this.#sent < this.#wanted) && this.#socket.readyState === this.#socket.OPEN)
    } catch {
      this.close('fault')
    }
    this.#reading = undefined
  }

  /** Resolves once the text has left, or the socket has closed. */
  #send(text: string): Promise<void> {
    return new Promise((resolve) => this.#socket.send(text, () => resolve()))
  }
}
