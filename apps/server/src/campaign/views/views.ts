import { summarise, type State } from '@leyline/campaign'
import { LIMITS } from '@leyline/protocol'
import type { Viewer } from '@leyline/rules/kernel'
import type { CheckpointHead, Store, StreamLengths } from '@leyline/store'
import type { Game } from '@leyline/turn'
import { Rejection } from '../../errors.ts'
import { ViewerCheckpoints } from './checkpoints.ts'
import { Frames } from './frames.ts'
import { Replayer } from './replay.ts'
import { encode, SharedReads, type Encoded } from './shared-reads.ts'

export interface Reader {
  readonly seat: Viewer
  /** Whose stream it reads. */
  readonly viewer: Viewer
  readonly seesAll: boolean
  /** How far behind it is kept, in milliseconds. */
  readonly delay: number
}

export interface EncodedPage extends Encoded {
  /** How many events it holds. */
  readonly count: number
  readonly more: boolean
}

/** All that is sent to anyone about a campaign is read here, so a delay holds on every route. */
export class Views {
  readonly #store: Store
  readonly #campaign: string
  readonly #streamLengths: () => StreamLengths
  readonly #now: () => number
  readonly #replayers = new Map<string, Replayer>()
  readonly #reads = new SharedReads()
  /** Each replayer has states of its own, and a summary is kept as long as its state is. */
  readonly #summaries = new WeakMap<State, Encoded>()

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

  page(reader: Reader, after: number, limit = Infinity): Promise<EncodedPage> {
    const size = { pageBytes: LIMITS.pageBytes, pageEvents: Math.min(limit, LIMITS.pageEvents) }
    return this.#reads.ask(reader.seat, ['page', reader.viewer, reader.delay, after, size.pageEvents], async () => {
      const length = reader.delay === 0 ? Infinity : await this.lengthFor(reader)
      const page = await this.#store.streams.page(this.#campaign, reader.viewer, after, size)
      const events = page.events.filter(({ n }) => n <= length)
      const more = page.more && after + events.length < length
      return { json: Buffer.concat(new Frames().of(after, events, more)), count: events.length, more }
    })
  }

  /** Whether a reader has none, or a turn has begun since their last and they have gone a chapter past the next one's due. */
  async lacksCheckpoints({ viewer }: Reader, turn: number): Promise<boolean> {
    const last = (await new ViewerCheckpoints(this.#store, this.#campaign, viewer).stored.heads()).at(-1)
    return !last || (turn > last.turn && this.#streamLengths().lengthFor(viewer) > 2 * last.due - last.n)
  }

  outline(reader: Reader, after: number): Promise<Encoded> {
    return this.#reads.ask(reader.seat, ['outline', reader.viewer, reader.delay, after], async () => {
      const { checkpoints, heads } = await this.#checkpointsFor(reader)
      const wanted = heads.filter(({ n }) => n > after)
      const chapters: string[] = []
      let characters = 0
      for (const head of wanted) {
        const { n, seal, ground } = head
        const chapter = JSON.stringify({ n, seal, ground, landmarks: await checkpoints.landmarksOf(head) })
        chapters.push(chapter)
        if ((characters += chapter.length) >= LIMITS.pageBytes) break
      }
      return encode(`{"chapters":[${chapters.join()}],"more":${chapters.length < wanted.length}}`)
    })
  }

  checkpoint(reader: Reader, at: number, part: 'body' | 'ground'): Promise<Encoded> {
    return this.#reads.ask(reader.seat, ['checkpoint', reader.viewer, reader.delay, at, part], async () => {
      const { checkpoints, heads } = await this.#checkpointsFor(reader)
      const head = heads.find(({ n }) => n === at)
      if (!head) throw new Rejection('not-found', `No chapter of this stream ends at event ${at}.`)
      return checkpoints.stored.use(head, part)
    })
  }

  summary(reader: Reader): Promise<Encoded> {
    return this.#reads.ask(reader.seat, ['summary', reader.viewer, reader.delay], async () => {
      const { state } = await this.gameOf(reader)
      const summary = this.#summaries.get(state) ?? encode(JSON.stringify(summarise(state, reader.viewer)))
      this.#summaries.set(state, summary)
      return summary
    })
  }

  /** Counts a page or a summary against its reader's limit until `sending` is over. */
  hold({ seat }: Reader, answer: Encoded, sending: Promise<unknown>): Promise<void> {
    return this.#reads.hold(seat, answer, sending)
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

  /** Those that the reader may have by now, each with an event after it. */
  async #checkpointsFor(reader: Reader): Promise<{ checkpoints: ViewerCheckpoints; heads: CheckpointHead[] }> {
    const checkpoints = new ViewerCheckpoints(this.#store, this.#campaign, reader.viewer)
    const length = await this.lengthFor(reader)
    return { checkpoints, heads: (await checkpoints.stored.heads()).filter(({ n }) => n < length) }
  }
}
