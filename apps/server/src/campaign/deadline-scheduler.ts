import type { Store } from '@leyline/store'
import type { Logger } from 'pino'
import { Repeating } from '../repeating.ts'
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
  readonly #ticking: Repeating
  /** What ticks have begun and is not over. No tick waits for it, so a slow campaign makes no other late. */
  readonly #waking = new Set<Promise<unknown>>()
  #beatAt = -Infinity

  constructor(store: Store, campaigns: CampaignRegistry, log: Logger, now: () => number) {
    this.#store = store
    this.#campaigns = campaigns
    this.#log = log
    this.#now = now
    this.#ticking = new Repeating(
      () => this.#tick(),
      (error) => log.error({ err: error }, 'the clock could not tick'),
    )
  }

  /** Resolves once any outage is on record. */
  async start(): Promise<void> {
    await this.#beat(this.#now())
    this.#ticking.start(TICK_MS, TICK_MS)
  }

  async stop(): Promise<void> {
    await this.#ticking.stop()
    await Promise.all(this.#waking)
  }

  /** Resolves once all that is due has been done. It never rejects. */
  async tick(): Promise<void> {
    await this.#ticking.run()
    await Promise.all(this.#waking)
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
    for (const id of new Set([...woken, ...(await this.#store.schedule.due(now))])) this.#wake(id)
    await this.#campaigns.poll()
  }

  #wake(id: string): void {
    const waking: Promise<void> = this.#campaigns
      .get(id)
      .then(({ writer }) => writer.checkClock())
      .catch((error: unknown) => this.#log.error({ err: error }, 'a campaign missed its alarm'))
      .finally(() => this.#waking.delete(waking))
    this.#waking.add(waking)
  }
}
