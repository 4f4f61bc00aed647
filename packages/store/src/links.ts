import type { Viewer } from '@leyline/rules/kernel'
import { sql, type RawBuilder } from 'kysely'
import { workingKeys } from './devices/keys.ts'
import { NO_PEERS, type Peers } from './peers.ts'
import { inBatches, type Database, type Schema } from './schema.ts'
import { hashOf, newSecret } from './secrets.ts'
import { UNLESS_BUSY } from './sqlite.ts'

/** The one working link to a seat. */
export interface Link {
  readonly campaign: string
  readonly seat: Viewer
  readonly used: boolean
  /** The same whichever of the link's keys it was found by, so whatever is its holder's is stored under this. */
  readonly hash: string
  /** Whether it was found by a key that its holder has lent to someone else. */
  readonly lent: boolean
}

export function linkFrom({ campaign, seat, hash, used_at }: Schema['links'], lent = false): Link {
  return { campaign, seat, used: used_at !== null, hash, lent }
}

/** The hash of the link that a token is, or is its holder's own key to. */
export function linkOf(token: string): RawBuilder<string> {
  const hash = hashOf(token)
  return sql<string>`coalesce((select link from seat_keys where hash = ${hash} and kind <> 'loan'), ${hash})`
}

/** The tokens of seats and of the host. Only their hashes are stored, so a token is known only as it is made. */
export class Links {
  readonly #db: Database
  readonly #peers: Peers

  constructor(db: Database, peers = NO_PEERS) {
    this.#db = db
    this.#peers = peers
  }

  /** By its own token, or by that of a key to it. */
  async find(token: string): Promise<Link | undefined> {
    const hash = hashOf(token)
    const own = await this.#db.selectFrom('links').selectAll().where('hash', '=', hash).executeTakeFirst()
    if (own) return linkFrom(own)
    const keyed = await workingKeys(this.#db)
      .innerJoin('links', 'links.hash', 'seat_keys.link')
      .selectAll('links')
      .select('kind')
      .where('seat_keys.hash', '=', hash)
      .executeTakeFirst()
    return keyed && linkFrom(keyed, keyed.kind === 'loan')
  }

  /** Those of these seats' tokens that no longer work. */
  async ended(tokens: Iterable<string>): Promise<Set<string>> {
    const unfound = new Map([...new Set(tokens)].map((token) => [hashOf(token), token]))
    for (const hashes of inBatches([...unfound.keys()])) {
      const rows = await this.#db
        .selectFrom('links')
        .select('hash')
        .where('hash', 'in', hashes)
        .unionAll(workingKeys(this.#db).select('hash').where('hash', 'in', hashes))
        .execute()
      for (const { hash } of rows) unfound.delete(hash)
    }
    return new Set(unfound.values())
  }

  async list(campaign: string): Promise<Link[]> {
    const rows = await this.#db.selectFrom('links').selectAll().where('campaign', '=', campaign).execute()
    return rows.map((row) => linkFrom(row))
  }

  async markUsed(token: string): Promise<void> {
    await this.#db
      .updateTable('links')
      .set({ used_at: new Date().toISOString() })
      .where('hash', '=', linkOf(token))
      .withPlugin(UNLESS_BUSY)
      .execute()
  }

  /** For a campaign that has none yet. */
  async add(campaign: string, tokens: ReadonlyMap<Viewer, string>): Promise<void> {
    for (const some of inBatches([...tokens])) {
      const links = some.map(([seat, token]) => ({ campaign, seat, hash: hashOf(token), used_at: null }))
      await this.#db.insertInto('links').values(links).execute()
    }
  }

  /** Returns the seat's new token, which takes the place of any other. The old link's keys and accounts go with it. */
  async renew(campaign: string, seat: Viewer): Promise<string> {
    const token = newSecret()
    const fresh = { hash: hashOf(token), used_at: null }
    await this.#db.transaction().execute(async (db) => {
      await new Links(db, this.#peers).revoke(campaign, seat)
      await db
        .insertInto('links')
        .values({ campaign, seat, ...fresh })
        .onConflict((conflict) => conflict.columns(['campaign', 'seat']).doUpdateSet(fresh))
        .execute()
    })
    return token
  }

  async revoke(campaign: string, seat: Viewer): Promise<void> {
    await this.#db.deleteFrom('links').where('campaign', '=', campaign).where('seat', '=', seat).execute()
    await this.#peers.announce(this.#db, { of: 'links', campaign })
  }

  async hasHost(): Promise<boolean> {
    return (await this.#db.selectFrom('host_links').selectAll().executeTakeFirst()) !== undefined
  }

  async isHost(token: string): Promise<boolean> {
    return (
      (await this.#db.selectFrom('host_links').selectAll().where('hash', '=', hashOf(token)).executeTakeFirst()) !==
      undefined
    )
  }

  async renewHost(): Promise<string> {
    const token = newSecret()
    await this.#db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('host_links').execute()
      await transaction
        .insertInto('host_links')
        .values({ hash: hashOf(token) })
        .execute()
    })
    return token
  }
}
