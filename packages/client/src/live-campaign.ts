import { LIMITS, type Ack, type Fault, type Frame, type Page, type Refused } from '@leyline/protocol'
import { openSocket as openPlatformSocket } from '#socket'
import { withId, type CampaignApi, type OutgoingCommand } from './campaign-api.ts'
import { History } from './history.ts'
import { ApiError } from './http.ts'
import type { OpenSocket, Socket } from './socket.ts'

/** `live` once the backlog is in. `denied` (the link is revoked or wrong) and `closed` are final. */
export type Status = 'connecting' | 'live' | 'reconnecting' | 'denied' | 'closed'

export type Answer = Ack | Refused

const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 5000
/** A socket that says nothing for this long while a command waits is taken for dead. */
const TIMEOUT_MS = 30_000
/** How many of the events that it holds it asks for again on reconnecting, to see that the server still has them. */
const OVERLAP = 100

/** Follows one viewer's stream, and sends its seat's commands, across any number of dropped connections. */
export class LiveCampaign {
  readonly #api: CampaignApi
  readonly #openSocket: OpenSocket
  readonly #listeners = new Set<() => void>()
  readonly #unanswered = new Map<string, { text: string; answer: Promise<Answer>; settle: (answer: Answer) => void }>()
  #history: History
  /** The `n` of the last event that came on this socket, or of the one after which it began. */
  #heard = 0
  #status: Status = 'connecting'
  #fault: Fault | null = null
  #socket: Socket | undefined
  #failures = 0
  #timer: ReturnType<typeof setTimeout> | undefined

  /** Given a history, it asks only for what follows. */
  constructor(api: CampaignApi, openSocket: OpenSocket = openPlatformSocket, history = new History()) {
    this.#history = history
    this.#api = api
    this.#openSocket = openSocket
    this.#connect()
  }

  /** It is a new one, read from the start, if the server comes back with another log, as after a restore. */
  get history(): History {
    return this.#history
  }

  get status(): Status {
    return this.#status
  }

  /** For the referee: the server's latest fault in this campaign. */
  get fault(): Fault | null {
    return this.#fault
  }

  /** Calls back whenever the history, the status or the fault has changed. Returns the way to stop. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Never rejects, and waits out any outage. By the time of an `ack`, the command's events are in the history. */
  send(input: OutgoingCommand): Promise<Answer> {
    const command = withId(input)
    const text = JSON.stringify(command)
    if (this.#hasEnded()) return Promise.resolve(this.#tooLate(command.id))
    // The server hangs up on such a frame, so it would be sent again for ever.
    if (new Blob([text]).size > LIMITS.commandBytes)
      return Promise.resolve({ refused: command.id, code: 'too-large', message: 'That is too much to send at once.' })

    const earlier = this.#unanswered.get(command.id)
    if (earlier) return earlier.answer
    let settle!: (answer: Answer) => void
    const answer = new Promise<Answer>((resolve) => (settle = resolve))
    this.#unanswered.set(command.id, { text, answer, settle })
    if (this.#status === 'live') {
      this.#socket?.send(text)
      if (this.#unanswered.size === 1) this.#awaitAnswers()
    }
    return answer
  }

  close(): void {
    this.#end('closed')
  }

  #connect(): void {
    this.#heard = Math.max(this.#history.start, this.#history.length - OVERLAP)
    const { url, headers } = this.#api.liveAddress(this.#heard)
    const socket = this.#openSocket(url, headers)
    const lost = (): void => {
      if (socket === this.#socket) void this.#reconnect()
    }
    this.#socket = socket
    socket.addEventListener('close', lost)
    socket.addEventListener('error', lost)
    socket.addEventListener('message', ({ data }) => {
      if (socket === this.#socket) this.#receive(JSON.parse(String(data)) as Frame)
    })
  }

  #receive(frame: Frame): void {
    if ('events' in frame) {
      if (!this.#takeIn(frame)) return this.#startOver()
      if (!frame.more && this.#status !== 'live') {
        this.#status = 'live'
        this.#failures = 0
        for (const { text } of this.#unanswered.values()) this.#socket?.send(text)
      }
    } else if ('fault' in frame) {
      this.#fault = frame.fault
    } else {
      const id = 'ack' in frame ? frame.ack : (frame.refused ?? '')
      this.#unanswered.get(id)?.settle(frame)
      this.#unanswered.delete(id)
    }
    this.#awaitAnswers()
    if ('events' in frame || 'fault' in frame) this.#notify()
  }

  /** False if the page does not continue the history. */
  #takeIn({ events, more }: Page): boolean {
    const from = this.#heard - this.#history.start
    const held = this.#history.events.slice(from, from + events.length)
    this.#heard += events.length
    if (JSON.stringify(held) !== JSON.stringify(events.slice(0, held.length))) return false
    this.#history.append(events.slice(held.length))
    return more || this.#heard === this.#history.length
  }

  #startOver(): void {
    this.#history = new History()
    this.#hangUp('connecting')
    if (!this.#hasEnded()) this.#connect()
  }

  #awaitAnswers(): void {
    clearTimeout(this.#timer)
    if (this.#unanswered.size > 0) this.#timer = setTimeout(() => void this.#reconnect(), TIMEOUT_MS)
  }

  async #reconnect(): Promise<void> {
    this.#hangUp('reconnecting')
    // A browser hides why a socket was turned away, so ask over HTTP.
    const denied = await this.#api.describe().then(
      () => false,
      (error: unknown) => error instanceof ApiError && [400, 401, 403, 404].includes(error.status),
    )
    if (this.#hasEnded()) return
    if (denied) return this.#end('denied')
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++)
    this.#timer = setTimeout(() => this.#connect(), (longest * (1 + Math.random())) / 2)
  }

  #hangUp(status: Status): void {
    const socket = this.#socket
    this.#socket = undefined
    socket?.close()
    clearTimeout(this.#timer)
    this.#status = status
    this.#notify()
  }

  #end(status: 'denied' | 'closed'): void {
    this.#hangUp(status)
    for (const [id, { settle }] of this.#unanswered) settle(this.#tooLate(id))
    this.#unanswered.clear()
  }

  #hasEnded(): boolean {
    return this.#status === 'denied' || this.#status === 'closed'
  }

  #tooLate(id: string): Refused {
    return this.#status === 'denied'
      ? { refused: id, code: 'unauthorised', message: 'This link no longer works. Ask the referee for a new one.' }
      : { refused: id, code: 'closed', message: 'The connection was closed before an answer came.' }
  }

  #notify(): void {
    for (const listener of this.#listeners) listener()
  }
}
