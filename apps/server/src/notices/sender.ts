import { randomUUID } from 'node:crypto'
import type { Store, StoredChannel } from '@leyline/store'
import type { Logger } from 'pino'
import { PrivateAddress } from './address-guard.ts'
import type { OutgoingNotice, StoredNotice, SendResult } from './transport.ts'
import type { Transports } from './transports.ts'
import { settlementOf } from './settlement.ts'

const POLL_MS = 500
const MOST_AT_ONCE = 32
const MOST_IN_A_MESSAGE = 20
const TIMEOUT_MS = 15_000
/** Well past `TIMEOUT_MS`, so that only a dead server's claim lapses. */
const CLAIM_MS = 120_000
/** How long messages on their way get to arrive when the server stops. */
const GRACE_MS = 2000
const SWEEP_MS = 60_000
const EXPIRY_MS = 3 * 24 * 3_600_000

function retry(reason: string): SendResult {
  return { count: 0, failure: { remedy: 'retry', reason } }
}

/** Only the error's code is passed on: its message may name the host's mail server. */
function resultOfError(error: unknown): SendResult {
  if (error instanceof PrivateAddress) return { count: 0, failure: { remedy: 'halt', reason: error.message } }
  const { code } = error as NodeJS.ErrnoException
  return retry(`It could not be reached${code ? ` (${code})` : ''}.`)
}

/** Empties the outbox. A slow channel holds up no other, and any number of servers may share the work. */
export class NoticeSender {
  readonly transports: Transports
  readonly #store: Store
  readonly #log: Logger
  readonly #now: () => number
  readonly #deliveries = new Set<Promise<void>>()
  readonly #attempts = new Set<AbortController>()
  #polling = Promise.resolve()
  #sweptAt = -Infinity
  #timer: NodeJS.Timeout | undefined
  #stopped = false

  constructor(store: Store, transports: Transports, log: Logger, now: () => number) {
    this.transports = transports
    this.#store = store
    this.#log = log
    this.#now = now
  }

  start(): void {
    if (!this.#stopped) this.#timer = setTimeout(() => void this.#poll().then(() => this.start()), POLL_MS)
  }

  /** What is cut short stays in the outbox for the next start. */
  async stop(): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#timer)
    const timeout = setTimeout(() => this.#attempts.forEach((attempt) => attempt.abort()), GRACE_MS)
    await this.round()
    clearTimeout(timeout)
  }

  /** Resolves once the channels that are due have been tried. It never rejects. */
  async round(): Promise<void> {
    await this.#poll()
    await Promise.all(this.#deliveries)
  }

  /** Sends one notice at once, past the outbox, and records how it went. */
  async test(channel: StoredChannel, notice: StoredNotice): Promise<void> {
    const delivery = this.#attempt(channel, [{ ...notice, id: randomUUID(), at: this.#now() }])
    await this.#run(delivery.then(({ failure }) => this.#store.channels.noteTest(channel.id, failure?.reason ?? null)))
  }

  #poll(): Promise<void> {
    this.#polling = this.#polling.then(() => this.#startDue()).catch(this.#logError)
    return this.#polling
  }

  readonly #logError = (error: unknown): void => this.#log.error({ err: error }, 'the outbox could not be worked')

  #run(work: Promise<void>): Promise<void> {
    const delivery = work.catch(this.#logError).finally(() => this.#deliveries.delete(delivery))
    this.#deliveries.add(delivery)
    return delivery
  }

  async #startDue(): Promise<void> {
    const [now, room] = [this.#now(), MOST_AT_ONCE - this.#deliveries.size]
    if (this.#stopped || room <= 0) return
    if (now - this.#sweptAt >= SWEEP_MS) {
      this.#sweptAt = now
      await this.#store.outbox.sweep(now - EXPIRY_MS)
    }
    for (const channel of await this.#store.outbox.due(now, room)) void this.#run(this.#deliver(channel))
  }

  async #deliver(id: string): Promise<void> {
    const { outbox } = this.#store
    const claim = await outbox.claim(id, this.#now(), this.#now() + CLAIM_MS, MOST_IN_A_MESSAGE)
    if (!claim) return
    const { channel, queued } = claim
    const notices = queued.map(({ body, ...stamp }) => ({ ...stamp, ...(JSON.parse(body) as StoredNotice) }))
    // The channel may have become a shared chat while private letters were waiting for it.
    const unwanted = notices.filter(({ occasion }) => !channel.occasions.includes(occasion)).map((notice) => notice.id)
    if (queued.length === 0 || unwanted.length > 0)
      return outbox.settle(claim, { ...channel, done: unwanted, restsUntil: 0 })
    const result = await this.#attempt(channel, notices)
    await outbox.settle(claim, settlementOf(claim, result, this.transports.get(channel.kind)?.paceMs ?? 0, this.#now()))
  }

  async #attempt(channel: StoredChannel, notices: readonly OutgoingNotice[]): Promise<SendResult> {
    const transport = this.transports.get(channel.kind)
    if (!transport) return retry('This server is no longer set up to send these.')
    if (this.#stopped) return retry('The server was stopping.')
    const attempt = new AbortController()
    const timer = setTimeout(() => attempt.abort(), TIMEOUT_MS)
    this.#attempts.add(attempt)
    const result = await transport
      .send(channel, notices, attempt.signal)
      .catch((error: unknown) => (attempt.signal.aborted ? retry('It did not answer in time.') : resultOfError(error)))
    clearTimeout(timer)
    this.#attempts.delete(attempt)
    // An address is a secret, and is never logged.
    const { campaign, kind } = channel
    if (result.failure) this.#log.warn({ campaign, kind, ...result.failure }, 'a notice was not delivered')
    return result
  }
}
