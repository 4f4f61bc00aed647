import type { Audience } from '@leyline/events'
import { seesAll, type Viewer } from '@leyline/rules/kernel'
import { listAfter, listAt, readListed, type Listed } from './log/reading.ts'
import { upgradeBody, type Placed, type Written } from './record.ts'
import { inBatches, type Database } from './schema.ts'
import { EVERYONE } from './stream-lengths.ts'

export interface PageSize {
  readonly pageEvents: number
  readonly pageBytes: number
}

export interface StoredPage {
  readonly events: readonly Placed[]
  readonly more: boolean
}

/** The reading end of the log. A page holds only one viewer's stream, and costs the same at any age. */
export class Streams {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  async page(
    campaign: string,
    viewer: Viewer,
    after: number,
    { pageEvents, pageBytes }: PageSize,
  ): Promise<StoredPage> {
    const listed = await this.#list(campaign, viewer, after, pageEvents + 1)
    const rows = await readListed(this.#db, campaign, listed.slice(0, pageEvents), pageBytes)
    return {
      events: rows.map(({ seq, format, body }, index) => ({
        n: after + index + 1,
        seq,
        body: upgradeBody(format, body),
      })),
      more: listed.length > rows.length,
    }
  }

  /** The JSON of the events at some places of the log, which a viewer's own stream has given. */
  async bodiesAt(campaign: string, seqs: readonly number[]): Promise<Map<number, string>> {
    const bodies = new Map<number, string>()
    for (const some of inBatches(seqs)) {
      const rows = await readListed(this.#db, campaign, await listAt(this.#db, campaign, some))
      for (const { seq, format, body } of rows) bodies.set(seq, upgradeBody(format, body))
    }
    return bodies
  }

  /** The next `limit` entries of the whole log, for a server to catch up with what another has stored. */
  async entries(campaign: string, after: number, limit: number): Promise<Written[]> {
    const rows = await readListed(this.#db, campaign, await listAfter(this.#db, campaign, after, limit))
    return rows.map(({ format, audience, body }) => ({
      audience: JSON.parse(audience) as Audience,
      body: upgradeBody(format, body),
    }))
  }

  /** How many public events were stored by a time. Those that founded the campaign count at any time. */
  async publicLengthAt(campaign: string, time: number): Promise<number> {
    const founding = this.#db.selectFrom('events').select('at').where('campaign', '=', campaign).where('seq', '=', 1)
    const last = await this.#db
      .selectFrom('events')
      .select('seq')
      .where('campaign', '=', campaign)
      .where((row) => row.or([row('at', '<=', new Date(time).toISOString()), row('at', '=', founding)]))
      .orderBy('seq', 'desc')
      .limit(1)
      .executeTakeFirst()
    const lastPublic = await this.#db
      .selectFrom('streams')
      .select('n')
      .where('campaign', '=', campaign)
      .where('viewer', '=', EVERYONE)
      .where('seq', '<=', last?.seq ?? 0)
      .orderBy('n', 'desc')
      .limit(1)
      .executeTakeFirst()
    return lastPublic?.n ?? 0
  }

  /** The next `limit` events of the stream, in order. */
  async #list(campaign: string, viewer: Viewer, after: number, limit: number): Promise<Listed[]> {
    if (seesAll(viewer)) return listAfter(this.#db, campaign, after, limit)

    const index = this.#db.selectFrom('streams').where('campaign', '=', campaign)
    const lastOwn = await index
      .select('own')
      .where('viewer', '=', viewer)
      .where('n', '<=', after)
      .orderBy('n', 'desc')
      .limit(1)
      .executeTakeFirst()
    const own = index.select('seq').where('viewer', '=', viewer).where('n', '>', after).orderBy('n').limit(limit)
    const shared = index
      .select('seq')
      .where('viewer', '=', EVERYONE)
      .where('n', '>', after - (lastOwn?.own ?? 0))
      .orderBy('n')
      .limit(limit)
    // One statement, so that no commit can fall between the two halves and leave a gap.
    const both = this.#db
      .selectFrom(own.as('own'))
      .select('own.seq')
      .unionAll(this.#db.selectFrom(shared.as('shared')).select('shared.seq'))
    return this.#db
      .selectFrom(both.as('listed'))
      .leftJoin('events', (join) => join.on('events.campaign', '=', campaign).onRef('events.seq', '=', 'listed.seq'))
      .select(['listed.seq', 'events.size'])
      .orderBy('listed.seq')
      .limit(limit)
      .execute()
  }
}
