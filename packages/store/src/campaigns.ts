import { isStorable, REFEREE, type Viewer } from '@leyline/rules/kernel'
import { sql } from 'kysely'
import { chargeFounder, founderOf } from './accounts/founders.ts'
import { Links } from './links.ts'
import { insertCommit, type Commit } from './log.ts'
import { eraseOrphanedNotices } from './outbox.ts'
import { NO_PEERS, type Peers } from './peers.ts'
import type { Written } from './record.ts'
import { inBatches, type Database } from './schema.ts'
import { hashOf, newSecret, secretFrom } from './secrets.ts'
import { readStreamLengths } from './stream-lengths.ts'

export interface CampaignRecord {
  readonly id: string
  readonly name: string
  readonly createdAt: string
  /** While it is archived it can be read, and neither people, bots nor the clock can change it. */
  readonly archivedAt?: string
}

/** The first `length` events of another campaign, with which a fork begins. */
interface Origin {
  readonly campaign: string
  readonly length: number
}

export interface NewCampaign extends Pick<Commit, 'at' | 'alarm'> {
  readonly origin?: Origin
  /** The account whose quota it counts against, which is given the referee's seat. A fork counts against its origin's. */
  readonly founder?: string | undefined
  readonly name: string
  /** What all its dice follow from. It never leaves the server. */
  readonly secret: string
  readonly seats: readonly Viewer[]
  readonly entries: readonly Written[]
}

/** What lets a founding be asked for twice. Neither part is stored, so the tokens cannot be made from the database. */
export interface FoundingRequest {
  /** Chosen at random by whoever asks. The campaign's id follows from it. */
  readonly key: string
  /** Of all that was asked for. The tokens follow from it, the key and the campaign's secret. */
  readonly digest: string
}

interface Creation {
  readonly id: string
  readonly tokens: Map<Viewer, string>
  /** Whether the key had founded it already, so that nothing was stored. */
  readonly isRepeat: boolean
}

/** How a campaign stands in the database, for a server to compare with its copy. */
interface StoredStanding {
  readonly length: number
  readonly archivedAt: string | undefined
}

/** All campaigns, the newest first, or the one with an id. */
async function readRecords(db: Database, id?: string): Promise<CampaignRecord[]> {
  const all = db
    .selectFrom('campaigns')
    .leftJoin('archived_campaigns', 'campaign', 'id')
    .select(['id', 'name', 'created_at as createdAt', 'at as archivedAt'])
  const rows = await (id === undefined ? all.orderBy('created_at', 'desc') : all.where('id', '=', id)).execute()
  return rows.map(({ archivedAt, ...record }) => (archivedAt === null ? record : { ...record, archivedAt }))
}

function tokensFor(seats: readonly Viewer[], secret: string, request?: FoundingRequest): Map<Viewer, string> {
  return new Map(
    seats.map((seat) => [seat, request ? secretFrom(secret, request.key, request.digest, seat) : newSecret()]),
  )
}

async function copyOrigin(db: Database, { campaign, length }: Origin, copy: string): Promise<void> {
  const columns = {
    events: ['seq', 'format', 'at', 'audience', 'size', 'body'],
    streams: ['viewer', 'n', 'own', 'seq'],
    map_images: ['version', 'type', 'width', 'height', 'bytes'],
  }
  for (const [table, names] of Object.entries(columns)) {
    const listed = sql.join(names.map((name) => sql.ref(name)))
    const within = names.includes('seq') ? sql`and seq <= ${length}` : sql``
    await sql`insert into ${sql.table(table)} (campaign, ${listed})
      select ${copy}, ${listed} from ${sql.table(table)} where campaign = ${campaign} ${within}`.execute(db)
  }
}

export class Campaigns {
  readonly #db: Database
  readonly #peers: Peers

  constructor(db: Database, peers = NO_PEERS) {
    this.#db = db
    this.#peers = peers
  }

  /** Stores a campaign with its first events and a link for each seat. Its id is random, so it counts nothing. */
  create(
    { name, secret, seats, origin, founder, entries, at, alarm }: NewCampaign,
    request?: FoundingRequest,
  ): Promise<Creation> {
    const id = hashOf(request?.key ?? newSecret()).slice(0, 16)
    return this.#db.transaction().execute(async (transaction) => {
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto('campaigns')
        .values({ id, name, secret, created_at: new Date().toISOString() })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow()
      if (!numInsertedOrUpdatedRows)
        return { id, tokens: tokensFor(seats, await new Campaigns(transaction).secretOf(id), request), isRepeat: true }

      const charged = origin ? await founderOf(transaction, origin.campaign) : founder
      if (charged) await chargeFounder(transaction, charged, id)
      if (origin) await copyOrigin(transaction, origin, id)
      const base = await readStreamLengths(transaction, id)
      await insertCommit(transaction, { campaign: id, base, entries, commands: [], at, alarm })
      const [links, tokens] = [new Links(transaction), tokensFor(seats, secret, request)]
      for (const [seat, token] of tokens) await links.renew(id, seat, token)
      const referee = tokens.get(REFEREE)
      if (founder && referee)
        await transaction
          .insertInto('account_seats')
          .values({ account: founder, link: hashOf(referee) })
          .execute()
      return { id, tokens, isRepeat: false }
    })
  }

  /** `now` is in milliseconds since 1970. One that is archived already stays as it is. */
  archive(id: string, now: number): Promise<CampaignRecord | undefined> {
    return this.#change(id, async (db) => {
      await db
        .insertInto('archived_campaigns')
        .values({ campaign: id, at: new Date(now).toISOString() })
        .onConflict((conflict) => conflict.doNothing())
        .execute()
    })
  }

  /** The time that it spent archived counts as an outage of its own, so its deadline gets that time back. */
  unarchive(id: string, now: number): Promise<CampaignRecord | undefined> {
    return this.#change(id, async (db) => {
      const removal = db.deleteFrom('archived_campaigns').where('campaign', '=', id)
      const archived = await removal.returning('at').executeTakeFirst()
      if (!archived) return
      await db
        .insertInto('campaign_outages')
        .values({ campaign: id, began: Date.parse(archived.at), ended: now })
        .onConflict((conflict) => conflict.columns(['campaign', 'began']).doUpdateSet({ ended: now }))
        .execute()
    })
  }

  /** Erases a campaign and every row of it. Returns whether there was one. */
  async delete(id: string): Promise<boolean> {
    if (!isStorable(id)) return false
    return this.#db.transaction().execute(async (transaction) => {
      const { numDeletedRows } = await transaction
        .deleteFrom('campaigns')
        .where('id', '=', id)
        .executeTakeFirstOrThrow()
      // The other tables follow by their foreign keys. A test requires one of every table that is not the server's own.
      await eraseOrphanedNotices(transaction)
      await this.#peers.announce(transaction, { of: 'deletion', campaign: id })
      return numDeletedRows > 0
    })
  }

  list(): Promise<CampaignRecord[]> {
    return readRecords(this.#db)
  }

  async find(id: string): Promise<CampaignRecord | undefined> {
    if (!isStorable(id)) return undefined
    return (await readRecords(this.#db, id))[0]
  }

  /** Any that has been deleted is left out. */
  async standings(campaigns: readonly string[]): Promise<Map<string, StoredStanding>> {
    const standings = new Map<string, StoredStanding>()
    for (const ids of inBatches(campaigns)) {
      const { rows } = await sql<{ id: string; seq: number | null; at: string | null }>`
        select id, archived.at, (select max(seq) from events where events.campaign = campaigns.id) as seq
        from campaigns left join archived_campaigns archived on archived.campaign = id
        where id in (${sql.join(ids)})`.execute(this.#db)
      for (const { id, seq, at } of rows) standings.set(id, { length: seq ?? 0, archivedAt: at ?? undefined })
    }
    return standings
  }

  async secretOf(id: string): Promise<string> {
    return (await this.#db.selectFrom('campaigns').select('secret').where('id', '=', id).executeTakeFirstOrThrow())
      .secret
  }

  async #change(id: string, work: (db: Database) => Promise<void>): Promise<CampaignRecord | undefined> {
    if (!(await this.find(id))) return undefined
    return this.#db.transaction().execute(async (transaction) => {
      await work(transaction)
      await this.#peers.announce(transaction, { of: 'archival', campaign: id })
      return (await readRecords(transaction, id))[0]
    })
  }
}
