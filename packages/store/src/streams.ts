import type { Audience } from '@leyline/events'
import { seesAll, type Viewer } from '@leyline/rules/kernel'
import { upgradeBody, type Numbered, type Written } from './record.ts'
import type { Database } from './schema.ts'
import { EVERYONE } from './stream-lengths.ts'

export interface PageSize {
  readonly pageEvents: number
  readonly pageBytes: number
}

export interface StoredPage {
  readonly events: readonly Numbered[]
  readonly more: boolean
}

interface Listed {
  readonly seq: number
  readonly size: number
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
    let bytes = 0
    const taken = listed.slice(0, pageEvents).filter(({ size }, index) => (bytes += size) <= pageBytes || index === 0)
    if (taken.length === 0) return { events: [], more: false }
    const seqs = taken.map(({ seq }) => seq)
    const rows = await this.#db
      .selectFrom('events')
      .select(['format', 'body'])
      .where('campaign', '=', campaign)
      .where('seq', 'in', seqs)
      .orderBy('seq')
      .execute()
    return {
      events: rows.map(({ format, body }, index) => ({ n: after + index + 1, body: upgradeBody(format, body) })),
      more: listed.length > taken.length,
    }
  }

  /** The next `limit` entries of the whole log, for a server to catch up with what another has stored. */
  async entries(campaign: string, after: number, limit: number): Promise<Written[]> {
    const rows = await this.#db
      .selectFrom('events')
      .select(['format', 'audience', 'body'])
      .where('campaign', '=', campaign)
      .where('seq', '>', after)
      .orderBy('seq')
      .limit(limit)
      .execute()
    return rows.map(({ format, audience, body }) => ({
      audience: JSON.parse(audience) as Audience,
      body: upgradeBody(format, body),
    }))
  }

  /** How many public events were stored by a time. Those that founded the campaign count at any time. */
  async publicLengthAt(campaign: string, time: number): Promise<number> {
    const founding = this.#db.selectFrom('events').select('at').where('campaign', '=', campaign).where('seq', '=', 1)
    const last = await this.#db
      .selectFrom('streams')
      .innerJoin('events', (join) =>
        join.onRef('events.campaign', '=', 'streams.campaign').onRef('events.seq', '=', 'streams.seq'),
      )
      .select('streams.n')
      .where('streams.campaign', '=', campaign)
      .where('streams.viewer', '=', EVERYONE)
      .where((row) => row.or([row('events.at', '<=', new Date(time).toISOString()), row('events.at', '=', founding)]))
      .orderBy('streams.n', 'desc')
      .limit(1)
      .executeTakeFirst()
    return last?.n ?? 0
  }

  /** The next `limit` events of the stream, in order. */
  async #list(campaign: string, viewer: Viewer, after: number, limit: number): Promise<Listed[]> {
    const events = this.#db.selectFrom('events').select(['seq', 'size']).where('campaign', '=', campaign)
    if (seesAll(viewer)) return events.where('seq', '>', after).orderBy('seq').limit(limit).execute()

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
    return events.where('seq', 'in', both).orderBy('seq').limit(limit).execute()
  }
}
