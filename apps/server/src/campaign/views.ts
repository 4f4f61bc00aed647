import { LIMITS } from '@leyline/protocol'
import type { Viewer } from '@leyline/rules/kernel'
import type { Store, StoredPage, StreamLengths } from '@leyline/store'
import type { Game } from '@leyline/turn'
import { Replayer } from './replay.ts'

export interface Reader {
  readonly seat: Viewer
  /** Whose stream it reads. */
  readonly viewer: Viewer
  readonly seesAll: boolean
  /** How far behind it is kept, in milliseconds. */
  readonly delay: number
}

/** All that is sent to anyone about a campaign is read here, so a delay holds on every route. */
export class Views {
  readonly #store: Store
  readonly #campaign: string
  readonly #streamLengths: () => StreamLengths
  readonly #now: () => number
  readonly #replayers = new Map<string, Replayer>()

  constructor(store: Store, campaign: string, streamLengths: () => StreamLengths, now: () => number) {
    this.#store = store
    this.#campaign = campaign
    this.#streamLengths = streamLengths
    this.#now = now
  }

  /** How much of their stream a reader may have by now. */
  async lengthFor({ viewer, delay }: Pick<Reader, 'viewer' | 'delay'>): Promise<number> {
    return delay === 0
      ? this.#streamLengths().lengthFor(viewer)
      : this.#store.streams.publicLengthAt(this.#campaign, this.#now() - delay)
  }

  async page(reader: Reader, after: number): Promise<StoredPage> {
    const length = reader.delay === 0 ? Infinity : await this.lengthFor(reader)
    const page = await this.#store.streams.page(this.#campaign, reader.viewer, after, LIMITS)
    const events = page.events.filter(({ n }) => n <= length)
    return { events, more: page.more && after + events.length < length }
  }

  async gameOf(reader: Pick<Reader, 'viewer' | 'delay'>): Promise<Game> {
    return this.replayer(reader.viewer, reader.delay).upTo(await this.lengthFor(reader))
  }

  /** A replayer never goes back, so those who are kept behind have their own. */
  replayer(viewer: Viewer, delay = 0): Replayer {
    const key = `${delay} ${viewer}`
    const replayer = this.#replayers.get(key) ?? new Replayer(this.#store, this.#campaign, viewer)
    this.#replayers.set(key, replayer)
    return replayer
  }
}
