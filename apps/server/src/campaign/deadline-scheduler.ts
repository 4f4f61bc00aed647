import type { Store } from '@leyline/store'
import type { Logger } from 'pino'
import type { CampaignRegistry } from './registry.ts'

const TICK_MS = 500
const BEAT_MS = 5000
/** A longer silence from every server is an outage. */
const OUTAGE_AFTER_MS = 12_000

/** Wakes each campaign whose alarm has gone off, having first noted any outage, so that none costs a player a turn. */
export class DeadlineScheduler {
  readonly #store: Store
  readonly #campaigns: CampaignRegistry
  readonly #log: Logger
  readonly #now: () => number
  #beatAt = -Infinity
  #ticking = Promise.resolve()
  #timer: NodeJS.Timeout | undefined
  #stopped = false

  constructor(store: Store, campaigns: CampaignRegistry, log: Logger, now: () => number) {
    this.#store = store
    this.#campaigns = campaigns
    this.#log = log
    this.#now = now
  }

  /** Resolves once any outage is on record. */
  async start(): Promise<void> {
    await this.#beat(this.#now())
    this.#schedule()
  }

  async stop(): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#timer)
    await this.#ticking
  }

  /** Resolves once all that was due has been done. It never rejects. */
  tick(): Promise<void> {
    this.#ticking = this.#ticking
      .then(() => this.#tick())
      .catch((error: unknown) => this.#log.error({ err: error }, 'the clock could not tick'))
    return this.#ticking
  }

  #schedule(): void {
    if (!this.#stopped) this.#timer = setTimeout(() => void this.tick().then(() => this.#schedule()), TICK_MS)
  }

  async #beat(now: number): Promise<boolean> {
    if (now - this.#beatAt < BEAT_MS) return false
    const wasDown = await this.#store.schedule.beat(now, OUTAGE_AFTER_MS)
    this.#beatAt = now
    return wasDown
  }

  async #tick(): Promise<void> {
    const now = this.#now()
    const woken = (await this.#beat(now)) ? this.#campaigns.ids() : []
    const waking = [...new Set([...woken, ...(await this.#store.schedule.due(now))])].map(async (id) => {
      await (await this.#campaigns.get(id)).checkClock()
    })
    for (const result of await Promise.allSettled([...waking, this.#campaigns.poll()])) {
      if (result.status === 'rejected') this.#log.error({ err: result.reason }, 'a campaign missed its alarm')
    }
  }
}
