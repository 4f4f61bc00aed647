import type { Audience } from '@leyline/events'
import type { Viewer } from '@leyline/rules/kernel'
import { sql } from 'kysely'
import type { Database } from '../schema.ts'
import { EVENTS_TO_A_MARK, lengthAt, StreamLengths, type Mark } from '../stream-lengths.ts'
import { LAST_SEQ, LogReader } from './reading.ts'

const START: Mark = { seq: 0, counts: '[]' }
const READ_AT_ONCE = 16

/** The marks of one campaign's log. */
export class Marks {
  readonly #db: Database
  readonly #campaign: string

  constructor(db: Database, campaign: string) {
    this.#db = db
    this.#campaign = campaign
  }

  /** As of an event, or of the end of the log. */
  async lengthsAt(end = LAST_SEQ): Promise<StreamLengths> {
    let lengths = StreamLengths.at(await this.#lastBy(end))
    for await (const some of new LogReader(this.#db, this.#campaign).list(lengths.seq, end))
      lengths = lengths.after(
        some.map(({ audience }) => ({ audience: JSON.parse(audience) as Audience })),
      ).streamLengths
    return lengths
  }

  /** The last one at which a viewer's stream was no longer than this, found by halves. */
  async lastWithin(viewer: Viewer, length: number): Promise<Mark> {
    const last = await this.#lastBy(LAST_SEQ)
    if (lengthAt(last, viewer) <= length) return last
    let found = START
    for (let [low, high] = [0, last.seq / EVENTS_TO_A_MARK]; high - low > 1;) {
      const middle = Math.floor((low + high) / 2)
      const mark = await this.#lastBy(middle * EVENTS_TO_A_MARK)
      if (lengthAt(mark, viewer) <= length) [found, low] = [mark, middle]
      else high = middle
    }
    return found
  }

  /** Those after an event, in order. */
  async *after(seq: number): AsyncGenerator<Mark> {
    for (let from: number | undefined = seq; from !== undefined;) {
      const { rows }: { rows: Mark[] } = await sql<Mark>`
        select seq, counts from marks where campaign = ${this.#campaign} and seq > ${from}
        order by seq limit ${sql.lit(READ_AT_ONCE)}`.execute(this.#db)
      yield* rows
      from = rows[READ_AT_ONCE - 1]?.seq
    }
  }

  async #lastBy(seq: number): Promise<Mark> {
    const { rows } = await sql<Mark>`
      select seq, counts from marks where campaign = ${this.#campaign} and seq <= ${seq}
      order by seq desc limit 1`.execute(this.#db)
    return rows[0] ?? START
  }
}
