import { randomBytes } from 'node:crypto'
import { isStorable, type Viewer } from '@leyline/rules/kernel'
import { sql } from 'kysely'
import { Links } from './links.ts'
import { insertCommit, type Commit } from './log.ts'
import type { Written } from './record.ts'
import type { Database } from './schema.ts'
import { readStreamLengths } from './stream-lengths.ts'

export interface CampaignRecord {
  readonly id: string
  readonly name: string
  readonly createdAt: string
}

/** The first `length` events of another campaign, with which a fork begins. */
interface Origin {
  readonly campaign: string
  readonly length: number
}

export interface NewCampaign extends Pick<Commit, 'at' | 'alarm'> {
  readonly origin?: Origin
  readonly name: string
  /** What all its dice follow from. It never leaves the server. */
  readonly secret: string
  readonly seats: readonly Viewer[]
  readonly entries: readonly Written[]
}

const RECORD = ['id', 'name', 'created_at as createdAt'] as const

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

  constructor(db: Database) {
    this.#db = db
  }

  /** Stores a campaign with its first events and a link for each seat. Its id is random, so it counts nothing. */
  create({
    name,
    secret,
    seats,
    origin,
    entries,
    at,
    alarm,
  }: NewCampaign): Promise<{ id: string; tokens: Map<Viewer, string> }> {
    const id = randomBytes(8).toString('hex')
    return this.#db.transaction().execute(async (transaction) => {
      await transaction
        .insertInto('campaigns')
        .values({ id, name, secret, created_at: new Date().toISOString() })
        .execute()
      if (origin) await copyOrigin(transaction, origin, id)
      const base = await readStreamLengths(transaction, id)
      await insertCommit(transaction, { campaign: id, base, entries, commands: [], at, alarm })
      const links = new Links(transaction)
      const tokens = new Map<Viewer, string>()
      for (const seat of seats) tokens.set(seat, await links.renew(id, seat))
      return { id, tokens }
    })
  }

  list(): Promise<CampaignRecord[]> {
    return this.#db.selectFrom('campaigns').select(RECORD).orderBy('created_at', 'desc').execute()
  }

  async find(id: string): Promise<CampaignRecord | undefined> {
    if (!isStorable(id)) return undefined
    return this.#db.selectFrom('campaigns').select(RECORD).where('id', '=', id).executeTakeFirst()
  }

  async secretOf(id: string): Promise<string> {
    return (await this.#db.selectFrom('campaigns').select('secret').where('id', '=', id).executeTakeFirstOrThrow())
      .secret
  }
}
