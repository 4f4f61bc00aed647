import { randomUUID } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import type { Claim, Store, StoredChannel } from '@leyline/store'
import type { Logger } from 'pino'
import { PrivateAddress } from './address-guard.ts'
import { Attempts } from './attempts.ts'
import type { OutgoingNotice, StoredNotice, SendResult } from './transport.ts'
import type { Transports } from './transports.ts'
import { settlementOf } from './settlement.ts'

const POLL_MS = 500
const MOST_IN_A_MESSAGE = 20
/** Well past any transport's timeout, so that only a dead server's claim lapses. */
const CLAIM_MS = 120_000
/** How long messages on their way get to arrive when the server stops. */
const GRACE_MS = 2000
const SWEEP_MS = 60_000
const EXPIRY_MS = 3 * 24 * 3_600_000
/** Long enough for a host to come back from a holiday, and mend the mail server. */
const MAIL_EXPIRY_MS = 21 * 24 * 3_600_000

function retry(reason: string): SendResult {
  return { count: 0, failure: { remedy: 'retry', reason } }
}

/** Only the error's code is passed on: its message may hold an address. */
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
  readonly #attempts: Attempts
  #polling = Promise.resolve()
  #sweptAt = -Infinity
  #timer: NodeJS.Timeout | undefined
  #stopped = false

  constructor(store: Store, transports: Transports, log: Logger, now: () => number) {
    this.transports = transports
    this.#store = store
    this.#log = log
    this.#now = now
    this.#attempts = new Attempts(now)
  }

  start(): void {
    if (!this.#stopped) this.#timer = setTimeout(() => void this.#poll().then(() => this.start()), POLL_MS)
  }

  /** What is cut short stays in the outbox for the next start. */
  async stop(): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#timer)
    const timeout = setTimeout(() => this.#attempts.abortAll(), GRACE_MS)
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
    await this.#run(delivery.then(({ failure }) => this.#store.channels.noteTest(channel.id, failure)))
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
    const { outbox } = this.#store
    const now = this.#now()
    if (this.#stopped) return
    if (now - this.#sweptAt >= SWEEP_MS) {
      this.#sweptAt = now
      await outbox.sweep({ email: now - MAIL_EXPIRY_MS, others: now - EXPIRY_MS })
    }
    const full = new Set<string>()
    for (const { id, kind } of await outbox.due(now)) {
      const transport = this.transports.get(kind)
      if (!full.has(kind) && transport && !this.#attempts.makeRoom(transport)) full.add(kind)
      if (full.has(kind) || this.#stopped) continue
      const claim = await outbox.claim(id, this.#now(), this.#now() + CLAIM_MS, MOST_IN_A_MESSAGE)
      if (claim) void this.#run(this.#deliver(claim))
      // Each claim is a write to disk, and players' commands must get their turn between them.
      await setImmediate()
    }
  }

  async #deliver(claim: Claim): Promise<void> {
    const { outbox } = this.#store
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
    const result = await this.#attempts.run(transport, (signal) =>
      transport
        .send(channel, notices, signal)
        .catch((error: unknown) => (signal.aborted ? retry('It did not answer in time.') : resultOfError(error))),
    )
    // An address is a secret, and is never logged.
    const { campaign, kind } = channel
    if (result.failure?.relayError !== undefined)
      this.#log.error({ campaign, answer: result.failure.relayError }, 'the mail server takes no mail, which is kept')
    else if (result.failure) this.#log.warn({ campaign, kind, ...result.failure }, 'a notice was not delivered')
    return result
  }
}
