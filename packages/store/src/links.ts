import type { Viewer } from '@leyline/rules/kernel'
import { NO_PEERS, type Peers } from './peers.ts'
import { inBatches, type Database } from './schema.ts'
import { hashOf, newSecret } from './secrets.ts'

/** The one working link to a seat. */
export interface Link {
  readonly campaign: string
  readonly seat: Viewer
  readonly used: boolean
}

/** The tokens of seats and of the host. Only their hashes are stored, so a token is known only as it is made. */
export class Links {
  readonly #db: Database
  readonly #peers: Peers

  constructor(db: Database, peers = NO_PEERS) {
    this.#db = db
    this.#peers = peers
  }

  async find(token: string): Promise<Link | undefined> {
    const row = await this.#db.selectFrom('links').selectAll().where('hash', '=', hashOf(token)).executeTakeFirst()
    return row && { campaign: row.campaign, seat: row.seat, used: row.used_at !== null }
  }

  /** Those of these seats' tokens that no longer work. */
  async ended(tokens: Iterable<string>): Promise<Set<string>> {
    const unfound = new Map([...new Set(tokens)].map((token) => [hashOf(token), token]))
    for (const hashes of inBatches([...unfound.keys()])) {
      const rows = await this.#db.selectFrom('links').select('hash').where('hash', 'in', hashes).execute()
      for (const { hash } of rows) unfound.delete(hash)
    }
    return new Set(unfound.values())
  }

  async list(campaign: string): Promise<Link[]> {
    const rows = await this.#db.selectFrom('links').selectAll().where('campaign', '=', campaign).execute()
    return rows.map(({ seat, used_at }) => ({ campaign, seat, used: used_at !== null }))
  }

  async markUsed(token: string): Promise<void> {
    await this.#db
      .updateTable('links')
      .set({ used_at: new Date().toISOString() })
      .where('hash', '=', hashOf(token))
      .execute()
  }

  /** Returns the seat's new token, which takes the place of any other. */
  async renew(campaign: string, seat: Viewer, token = newSecret()): Promise<string> {
    const fresh = { hash: hashOf(token), used_at: null }
    await this.#db
      .insertInto('links')
      .values({ campaign, seat, ...fresh })
      .onConflict((conflict) => conflict.columns(['campaign', 'seat']).doUpdateSet(fresh))
      .execute()
    await this.#peers.announce(this.#db, { of: 'links', campaign })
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
