import { History } from '@leyline/client/history'
import type { Chapter, OutlinePage, Page, SeenEvent } from '@leyline/protocol'
import { fromSnapshot, withGround, type Game, type SnapshotGround, type LightSnapshot } from '@leyline/turn'

/** A first and a last moment. */
export type MomentRange = readonly [from: number, to: number]

/** Thrown by a reading of moments that have yet to be fetched. */
export class NotHeld extends Error {
  readonly range: MomentRange

  constructor(range: MomentRange) {
    super(`Moments ${range[0]} to ${range[1]} have not been fetched`)
    this.range = range
  }
}

/** One viewer's routes, as a `CampaignApi` has them. */
export interface ChapterSource {
  outline(after: number): Promise<OutlinePage>
  checkpoint(n: number, part: 'body' | 'ground'): Promise<unknown>
  events(after: number, limit: number): Promise<Page>
}

/** Its ground is fetched unless it is known. */
export async function fetchCheckpoint(
  source: ChapterSource,
  n: number,
  known: SnapshotGround | undefined,
): Promise<{ body: LightSnapshot; ground: SnapshotGround }> {
  const [body, ground] = await Promise.all([source.checkpoint(n, 'body'), known ?? source.checkpoint(n, 'ground')])
  return { body: body as LightSnapshot, ground: ground as SnapshotGround }
}

/** The moments that are wanted of one chapter: from its `start` as far as `until`. */
interface Part {
  readonly start: number
  readonly until: number
  readonly end: number
  readonly previous: Chapter | undefined
}

/** How many chapters are held beyond those that are being read. */
const SPARE = 2

/** The chapters before a page's live history. It holds those that are being read, so its size does not follow their number. */
export class EarlierChapters {
  readonly all: readonly Chapter[]
  readonly #source: ChapterSource
  readonly #grounds: Map<string, SnapshotGround>
  /** By the moments at which they start. Each is held from there, as far as it has been wanted. */
  readonly #held = new Map<number, { readonly history: History; readIn: number }>()
  /** Counts fetches. Whoever still wants a chapter reads it again after each. */
  #round = 0

  constructor(all: readonly Chapter[], source: ChapterSource, grounds = new Map<string, SnapshotGround>()) {
    this.all = all
    this.#source = source
    this.#grounds = grounds
  }

  /** The histories that hold these moments, in order. Throws `NotHeld` unless they all do. */
  holding(range: MomentRange): History[] {
    const histories = this.#partsOf(range).map(({ start, until }) => {
      const held = this.#held.get(start)
      if (held) held.readIn = this.#round
      return held && held.history.length >= until ? held.history : undefined
    })
    if (histories.every((history) => history !== undefined)) return histories
    throw new NotHeld(range)
  }

  /** Fetches these moments, and lets go of what has not been read since the last fetch. Call it one at a time. */
  async fetch(range: MomentRange): Promise<void> {
    for (const part of this.#partsOf(range)) {
      const history = this.#held.get(part.start)?.history ?? (await this.#open(part))
      this.#held.set(part.start, { history, readIn: this.#round })
      while (history.length < part.until) history.append(await this.#eventsAfter(history.length, part.end))
    }
    const unread = [...this.#held].filter(([, { readIn }]) => readIn < this.#round)
    for (const [start] of unread.sort(([, a], [, b]) => b.readIn - a.readIn).slice(SPARE)) this.#held.delete(start)
    this.#round++
  }

  /** A moment between two chapters belongs to the later one, unless the range only ends there. */
  #partsOf([from, to]: MomentRange): Part[] {
    return this.all.flatMap(({ n: end }, index) => {
      const previous = this.all[index - 1]
      const start = previous?.n ?? 0
      return from < end && (to > start || from === start) ? { start, until: Math.min(to, end), end, previous } : []
    })
  }

  async #open({ start, until, end, previous }: Part): Promise<History> {
    const [game, events] = await Promise.all([
      previous && this.#gameAfter(previous),
      until > start ? this.#eventsAfter(start, end) : [],
    ])
    const history = new History(start, game)
    history.append(events)
    return history
  }

  async #eventsAfter(after: number, end: number): Promise<readonly SeenEvent[]> {
    const { events } = await this.#source.events(after, end - after)
    if (events.length === 0) throw new Error(`The server has no event ${after + 1}.`)
    return events
  }

  async #gameAfter({ n, ground: hash }: Chapter): Promise<Game> {
    const folded = [...this.#held.values()].find(({ history }) => history.length === n)
    if (folded) return folded.history.game
    const { body, ground } = await fetchCheckpoint(this.#source, n, this.#grounds.get(hash))
    this.#grounds.set(hash, ground)
    return fromSnapshot(withGround(body, ground))
  }
}
