import type { Audience } from '@leyline/events'
import { sql, type RawBuilder } from 'kysely'
import { Marks } from './log/marks.ts'
import { lengthOfLog, LogReader } from './log/reading.ts'
import { appendixOf, insertAppendix } from './log/writing.ts'
import { Pacer } from './pacer.ts'
import type { Database } from './schema.ts'

/** The first `length` events of another campaign, with which a fork begins. */
export interface ForkOrigin {
  readonly campaign: string
  readonly length: number
}

/** For each table: its key within a campaign, its other columns, and how many rows take a few milliseconds to copy. */
const TABLES = {
  events: { key: ['seq'], rest: ['format', 'at', 'audience', 'size', 'body'], rows: 100 },
  event_blocks: { key: ['seq'], rest: ['first', 'bytes'], rows: 20 },
  marks: { key: ['seq'], rest: ['counts'], rows: 20 },
  grounds: { key: ['hash'], rest: ['body'], rows: 1 },
  checkpoints: {
    key: ['viewer', 'n'],
    rest: ['seq', 'format', 'turn', 'due', 'seal', 'ground', 'landmarks', 'body'],
    rows: 2,
  },
}

function columns(names: readonly string[]): RawBuilder<unknown> {
  return sql.join(names.map((name) => sql.ref(name)))
}

/** Copies the start of a log into an unfinished campaign, in short transactions, so that no other campaign waits for it. */
export class ForkCopy {
  readonly #db: Database
  readonly #origin: ForkOrigin
  readonly #copy: string
  readonly #pacer = new Pacer()

  constructor(db: Database, origin: ForkOrigin, copy: string) {
    this.#db = db
    this.#origin = origin
    this.#copy = copy
  }

  async run(): Promise<void> {
    const whole = await this.#lastRow()
    for (const table of ['events', 'event_blocks', 'marks'] as const) await this.#copyRows(table, sql`seq <= ${whole}`)
    await this.#copyPacked(whole)
    await this.#copyRows('grounds', sql`true`)
    await this.#copyRows('checkpoints', sql`seq <= ${this.#origin.length}`)
    if ((await lengthOfLog(this.#db, this.#origin.campaign)) < this.#origin.length)
      throw new Error('The campaign was deleted while it was being forked')
    await this.#write((db) =>
      sql`insert into map_images (campaign, version, type, width, height, bytes)
        select ${this.#copy}, version, type, width, height, bytes from map_images
        where campaign = ${this.#origin.campaign}`.execute(db),
    )
  }

  /** The last event to be copied that has a row of its own. */
  async #lastRow(): Promise<number> {
    const { campaign, length } = this.#origin
    const rows = this.#db.selectFrom('events').select('seq').where('campaign', '=', campaign).where('seq', '<=', length)
    return (await rows.orderBy('seq', 'desc').limit(1).executeTakeFirst())?.seq ?? 0
  }

  /** A fork may begin in the middle of a long commit, whose first part is then packed anew. */
  async #copyPacked(after: number): Promise<void> {
    const { campaign, length } = this.#origin
    const events = await new LogReader(this.#db, campaign).read(after, length)
    const entries = events.map((event) => ({ ...event, audience: JSON.parse(event.audience) as Audience }))
    const appendix = appendixOf(this.#copy, await new Marks(this.#db, this.#copy).lengthsAt(), entries, [])
    await this.#write((db) => insertAppendix(db, appendix))
  }

  async #copyRows(table: keyof typeof TABLES, isWanted: RawBuilder<unknown>): Promise<void> {
    const { key, rest, rows } = TABLES[table]
    const [name, keys, all] = [sql.table(table), columns(key), columns([...key, ...rest])]
    const from = sql`from ${name} where campaign = ${this.#origin.campaign}`
    for (let after: RawBuilder<unknown> | undefined = sql`true`; after;) {
      const remaining: RawBuilder<unknown> = sql`${from} and ${after}`
      const edge = await sql<object>`select ${keys} ${remaining} order by ${keys} limit 1 offset ${rows - 1}`.execute(
        this.#db,
      )
      const last = edge.rows[0] && sql.join(Object.values(edge.rows[0]))
      const within = last ? sql`(${keys}) <= (${last})` : sql`true`
      await this.#write((db) =>
        sql`insert into ${name} (campaign, ${all})
          select ${this.#copy}, ${all} ${remaining} and ${within} and ${isWanted}`.execute(db),
      )
      after = last && sql`(${keys}) > (${last})`
    }
  }

  async #write(work: (db: Database) => Promise<unknown>): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      await db.updateTable('unfinished_campaigns').set({ at: Date.now() }).where('campaign', '=', this.#copy).execute()
      await work(db)
    })
    await this.#pacer.rest()
  }
}
