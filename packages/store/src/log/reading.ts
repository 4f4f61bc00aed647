import { sql } from 'kysely'
import type { Database } from '../schema.ts'
import { OpenBlock, type Block, type StoredEvent } from './blocks.ts'

export interface PageSize {
  readonly pageEvents: number
  readonly pageBytes: number
}

/** An event that has been found. A long one's body is read only once it is known to fit in a page. */
export interface Listed extends Omit<StoredEvent, 'body'> {
  readonly size: number
  readonly body: string | null
}

/** Is given an audience's JSON. */
export type AudienceTest = (audience: string) => boolean

/** Beyond the end of any log, and within every dialect's integers. */
export const LAST_SEQ = 2 ** 31 - 1
const MOST_LISTED_BYTES = 1000

export async function lengthOfLog(db: Database, campaign: string): Promise<number> {
  const { last } = await db
    .selectFrom('events')
    .select(({ fn }) => fn.max<number | null>('seq').as('last'))
    .where('campaign', '=', campaign)
    .executeTakeFirstOrThrow()
  return last ?? 0
}

/** Reads one campaign's log, whether its events are in rows or in blocks. It keeps the block that it last opened. */
export class LogReader {
  readonly #db: Database
  readonly #campaign: string
  #block: OpenBlock | undefined

  constructor(db: Database, campaign: string) {
    this.#db = db
    this.#campaign = campaign
  }

  /** The wanted events after `after`, up to `end` or the end of the log. They come in order, a block at a time. */
  async *list(after: number, end: number, isWanted: AudienceTest = () => true): AsyncGenerator<Listed[]> {
    let found: Listed[] = []
    let seq = after + 1
    for (const row of await this.#rowsOver(Math.min(after, LAST_SEQ), Math.min(end, LAST_SEQ))) {
      while (seq < row.seq && seq <= end) {
        yield found
        found = []
        for (const block = await this.#blockWith(seq); seq <= block.last && seq <= end; seq++) {
          const audience = block.audienceAt(seq)
          if (!isWanted(audience)) continue
          const body = block.bodyAt(seq)
          found.push({ seq, format: row.format, at: row.at, audience, size: Buffer.byteLength(body), body })
        }
      }
      if (seq++ <= end && isWanted(row.audience)) found.push(row)
    }
    yield found
  }

  /** Reads as many as fit in a page. The first is read whatever its size. */
  async page(
    source: AsyncIterable<readonly Listed[]>,
    { pageEvents, pageBytes }: PageSize,
  ): Promise<{ events: StoredEvent[]; more: boolean }> {
    const taken: Listed[] = []
    let bytes = 0
    for await (const some of source)
      for (const listed of some) {
        bytes += listed.size
        if (taken.length === pageEvents || (bytes > pageBytes && taken.length > 0))
          return { events: await this.#whole(taken), more: true }
        taken.push(listed)
      }
    return { events: await this.#whole(taken), more: false }
  }

  /** The events after `after`, up to `end` or the end of the log, until the next would pass `pageBytes`. */
  async read(after: number, end: number, pageBytes = Infinity): Promise<StoredEvent[]> {
    return (await this.page(this.list(after, end), { pageEvents: Infinity, pageBytes })).events
  }

  /** The events at some places, in no order. */
  async at(seqs: readonly number[]): Promise<StoredEvent[]> {
    const events = await this.#rowsAt(seqs)
    const unpacked = new Set(events.map(({ seq }) => seq))
    for (const seq of seqs) if (!unpacked.has(seq)) events.push(...(await this.read(seq - 1, seq)))
    return events
  }

  async #rowsAt(seqs: readonly number[]): Promise<StoredEvent[]> {
    if (seqs.length === 0) return []
    const query = this.#db.selectFrom('events').select(['seq', 'format', 'at', 'audience', 'body'])
    return query.where('campaign', '=', this.#campaign).where('seq', 'in', seqs).execute()
  }

  /** Rows for the events after `after`, and the first at or past `end`, which closes any block that is among them. */
  async #rowsOver(after: number, end: number): Promise<Listed[]> {
    const { rows } = await sql<Listed>`
      select seq, format, at, audience, size, case when size <= ${sql.lit(MOST_LISTED_BYTES)} then body end as body
      from events where campaign = ${this.#campaign} and seq > ${after}
        and seq <= coalesce((select min(seq) from events where campaign = ${this.#campaign} and seq >= ${end}), ${end})
      order by seq`.execute(this.#db)
    return rows
  }

  async #whole(listed: readonly Listed[]): Promise<StoredEvent[]> {
    const long = listed.flatMap(({ seq, body }) => (body === null ? seq : []))
    const bodies = new Map((await this.#rowsAt(long)).map(({ seq, body }) => [seq, body]))
    return listed.map(({ seq, format, at, audience, body }) => {
      const text = body ?? bodies.get(seq)
      if (text === undefined) throw missing(seq)
      return { seq, format, at, audience, body: text }
    })
  }

  async #blockWith(seq: number): Promise<OpenBlock> {
    if (this.#block && this.#block.first <= seq && seq <= this.#block.last) return this.#block
    const { rows } = await sql<Block>`
      select seq, first, bytes from event_blocks where campaign = ${this.#campaign} and seq >= ${seq}
      order by seq limit 1`.execute(this.#db)
    const [block] = rows
    if (!block || block.first > seq) throw missing(seq)
    return (this.#block = await OpenBlock.of(block))
  }
}

function missing(seq: number): Error {
  return new Error(`Event ${seq} is missing from the log`)
}
