import { setTimeout } from 'node:timers/promises'
import { isStorable, REFEREE, type Viewer } from '@leyline/rules/kernel'
import { sql, type SelectQueryBuilder } from 'kysely'
import { chargeFounder, founderOf } from './accounts/founders.ts'
import { ForkCopy, type ForkOrigin } from './fork-copy.ts'
import { Links } from './links.ts'
import { insertCommit, type Commit } from './log.ts'
import { Marks } from './log/marks.ts'
import { eraseOrphanedNotices } from './outbox.ts'
import { NO_PEERS, type Peers } from './peers.ts'
import type { Written } from './record.ts'
import { inBatches, type Database, type Schema } from './schema.ts'
import { hashOf, newSecret, secretFrom } from './secrets.ts'

export interface CampaignRecord {
  readonly id: string
  readonly name: string
  readonly createdAt: string
  /** While it is archived it can be read, and neither people, bots nor the clock can change it. */
  readonly archivedAt?: string
}

export interface NewCampaign extends Pick<Commit, 'at' | 'alarm'> {
  readonly origin?: ForkOrigin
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
    .where('id', 'not in', unfinished(db))
  const rows = await (id === undefined ? all.orderBy('created_at', 'desc') : all.where('id', '=', id)).execute()
  return rows.map(({ archivedAt, ...record }) => (archivedAt === null ? record : { ...record, archivedAt }))
}

function tokensFor(seats: readonly Viewer[], secret: string, request?: FoundingRequest): Map<Viewer, string> {
  return new Map(
    seats.map((seat) => [seat, request ? secretFrom(secret, request.key, request.digest, seat) : newSecret()]),
  )
}

/** A fork that has made no headway for this long has lost its server. */
const ABANDONED_MS = 60_000
const PAUSE_MS = 100

function unfinished(db: Database): SelectQueryBuilder<Schema, 'unfinished_campaigns', { campaign: string }> {
  return db.selectFrom('unfinished_campaigns').select('campaign')
}

/** Stores the row on which all of a campaign's others hang. False if its id is taken. */
async function begin(db: Database, id: string, { name, secret, origin, founder }: NewCampaign): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('campaigns')
    .values({ id, name, secret, created_at: new Date().toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow()
  if (!numInsertedOrUpdatedRows) return false
  const charged = origin ? await founderOf(db, origin.campaign) : founder
  if (charged) await chargeFounder(db, charged, id)
  if (origin) await db.insertInto('unfinished_campaigns').values({ campaign: id, at: Date.now() }).execute()
  return true
}

async function finish(db: Database, id: string, campaign: NewCampaign, request?: FoundingRequest): Promise<Creation> {
  const { secret, seats, founder, entries, at, alarm } = campaign
  await insertCommit(db, { campaign: id, base: await new Marks(db, id).lengthsAt(), entries, commands: [], at, alarm })
  const tokens = tokensFor(seats, secret, request)
  await new Links(db).add(id, tokens)
  const referee = tokens.get(REFEREE)
  if (founder && referee)
    await db
      .insertInto('account_seats')
      .values({ account: founder, link: hashOf(referee) })
      .execute()
  await db.deleteFrom('unfinished_campaigns').where('campaign', '=', id).execute()
  return { id, tokens, isRepeat: false }
}

export class Campaigns {
  readonly #db: Database
  readonly #peers: Peers

  constructor(db: Database, peers = NO_PEERS) {
    this.#db = db
    this.#peers = peers
  }

  /** Stores a campaign with its first events and a link for each seat. Its id is random, so it counts nothing. */
  async create(campaign: NewCampaign, request?: FoundingRequest): Promise<Creation> {
    const id = hashOf(request?.key ?? newSecret()).slice(0, 16)
    await this.#eraseAbandoned()
    const created = campaign.origin
      ? await this.#fork(id, campaign, campaign.origin, request)
      : await this.#db
          .transaction()
          .execute(async (db) => (await begin(db, id, campaign)) && finish(db, id, campaign, request))
    return created || { id, tokens: tokensFor(campaign.seats, await this.secretOf(id), request), isRepeat: true }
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

  async #eraseAbandoned(): Promise<void> {
    const abandoned = unfinished(this.#db).where('at', '<', Date.now() - ABANDONED_MS)
    await this.#db.deleteFrom('campaigns').where('id', 'in', abandoned).execute()
  }

  /** Nobody can find a fork until it is whole. A repeated request waits for the first, and is then given false. */
  async #fork(
    id: string,
    campaign: NewCampaign,
    origin: ForkOrigin,
    request?: FoundingRequest,
  ): Promise<Creation | false> {
    for (;;) {
      if (await this.#db.transaction().execute((db) => begin(db, id, campaign))) break
      if (await this.find(id)) return false
      await setTimeout(PAUSE_MS)
      await this.#eraseAbandoned()
    }
    try {
      await new ForkCopy(this.#db, origin, id).run()
      return await this.#db.transaction().execute((db) => finish(db, id, campaign, request))
    } catch (error) {
      await this.#db.deleteFrom('campaigns').where('id', '=', id).where('id', 'in', unfinished(this.#db)).execute()
      throw error
    }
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
