import type { Writable } from 'node:stream'
import { CLOSE_CODES, LIMITS, type Frame } from '@leyline/protocol'
import type { WebSocket } from 'ws'
import type { SharedFrame } from './shared-frame.ts'
import type { EncodedPage, Reader, Views } from '../views/views.ts'

type Pages = Pick<Views, 'page' | 'hold'>

/**
 * One socket's place in one stream. While it keeps up, it is handed each commit's frame. When it is new or slow, it
 * reads the store a page at a time instead, so nothing piles up in memory and no event is missed or doubled.
 */
export class Subscription {
  readonly reader: Reader & { readonly token: string }
  readonly #socket: WebSocket
  readonly #wire: Writable
  readonly #pages: Pages
  /** How many of its commands await their answers. */
  unanswered = 0
  #sent: number
  #wanted = 0
  #reading: Promise<void> | undefined

  constructor(reader: Subscription['reader'], socket: WebSocket, wire: Writable, after: number, pages: Pages) {
    this.reader = reader
    this.#socket = socket
    this.#wire = wire
    this.#pages = pages
    this.#sent = after
    this.#reading = this.#read()
  }

  /** The frame holds the events after `from`, up to `to`. */
  offer(from: number, to: number, frame: SharedFrame): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return
    if (!this.#reading && this.#sent === from && this.#socket.bufferedAmount < LIMITS.pageBytes) {
      this.#sent = to
      if (this.unanswered > 0) this.#cork()
      frame.writeTo(this.#wire)
    } else this.catchUp(to)
  }

  catchUp(to: number): void {
    this.#wanted = Math.max(this.#wanted, to)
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

  /** Holds a frame back for the answer that may be about to follow it, so that both leave in one write. */
  #cork(): void {
    this.#wire.cork()
    process.nextTick(() => this.#wire.uncork())
  }

  async #read(): Promise<void> {
    try {
      let page: EncodedPage
      do {
        page = await this.#pages.page(this.reader, this.#sent)
        this.#sent += page.count
        await this.#pages.hold(this.reader, page, this.#send(page.json))
      } while ((page.more || this.#sent < this.#wanted) && this.#socket.readyState === this.#socket.OPEN)
    } catch {
      this.close('fault')
    }
    this.#reading = undefined
  }

  /** Resolves once the text has left, or the socket has closed. */
  #send(text: string | Uint8Array): Promise<void> {
    return new Promise((resolve) => this.#socket.send(text, { binary: false }, () => resolve()))
  }
}
