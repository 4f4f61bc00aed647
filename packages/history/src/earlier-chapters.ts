import { History } from '@leyline/client/history'
import type { Chapter, OutlinePage, Page } from '@leyline/protocol'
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
  events(after: number): Promise<Page>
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
    for (const { start, until, end, previous } of this.#partsOf(range)) {
      const history =
        this.#held.get(start)?.history ?? new History(start, previous && (await this.#gameAfter(previous)))
      this.#held.set(start, { history, readIn: this.#round })
      while (history.length < until) {
        const { events } = await this.#source.events(history.length)
        if (events.length === 0) throw new Error(`The server has no event ${history.length + 1}.`)
        history.append(events.slice(0, end - history.length))
      }
    }
    const unread = [...this.#held].filter(([, { readIn }]) => readIn < this.#round)
    for (const [start] of unread.sort(([, a], [, b]) => b.readIn - a.readIn).slice(SPARE)) this.#held.delete(start)
    this.#round++
  }

  /** A moment between two chapters belongs to the later one, unless the range only ends there. */
  #partsOf([from, to]: MomentRange): { start: number; until: number; end: number; previous: Chapter | undefined }[] {
    return this.all.flatMap(({ n: end }, index) => {
      const previous = this.all[index - 1]
      const start = previous?.n ?? 0
      return from < end && (to > start || from === start) ? { start, until: Math.min(to, end), end, previous } : []
    })
  }

  async #gameAfter({ n, ground: hash }: Chapter): Promise<Game> {
    const folded = [...this.#held.values()].find(({ history }) => history.length === n)
    if (folded) return folded.history.game
    const [body, ground] = await Promise.all([
      this.#source.checkpoint(n, 'body'),
      this.#grounds.get(hash) ?? this.#source.checkpoint(n, 'ground'),
    ])
    this.#grounds.set(hash, ground as SnapshotGround)
    return fromSnapshot(withGround(body as LightSnapshot, ground as SnapshotGround))
  }
}
