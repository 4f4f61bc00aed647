import type { Viewer } from '@leyline/rules/kernel'
import { workingKeys } from '../devices/keys.ts'
import { Links } from '../links.ts'
import { NO_PEERS, type Peers } from '../peers.ts'
import type { Database } from '../schema.ts'

/** What is known of whoever has a seat's link. */
export interface SeatHolder {
  /** The link's hash. */
  readonly link: string
  readonly used: boolean
  /** Whether the link is an accepted applicant's. */
  readonly promised: boolean
  readonly name: string | null
  /** Whoever has been lent a key to it, and until when, in milliseconds since 1970. */
  readonly standIn: { readonly name: string; readonly until: number } | undefined
}

/** Who plays whom. A name lasts as long as the link that it was given under, so a replaced player's name goes with them. */
export class SeatHolders {
  readonly #db: Database
  readonly #peers: Peers

  constructor(db: Database, peers = NO_PEERS) {
    this.#db = db
    this.#peers = peers
  }

  async holders(campaign: string): Promise<Map<Viewer, SeatHolder>> {
    const rows = await this.#db
      .selectFrom('links')
      .leftJoin('players', (join) =>
        join.onRef('players.campaign', '=', 'links.campaign').onRef('players.link', '=', 'links.hash'),
      )
      .leftJoin('applications', 'applications.hash', 'links.hash')
      .select(['links.seat', 'links.hash as link', 'used_at', 'players.name', 'applications.id'])
      .where('links.campaign', '=', campaign)
      .execute()
    const loans = await workingKeys(this.#db)
      .select(['link', 'label', 'ends_at'])
      .where('kind', '=', 'loan')
      .where('link', 'in', this.#db.selectFrom('links').select('hash').where('campaign', '=', campaign))
      .execute()
    const standIns = new Map(loans.map(({ link, label, ends_at }) => [link, { name: label, until: ends_at ?? 0 }]))
    return new Map(
      rows.map(({ seat, link, used_at, name, id }) => [
        seat,
        { link, name, used: used_at !== null, promised: id !== null, standIn: standIns.get(link) },
      ]),
    )
  }

  /** Ends a seat's link and erases its player's name. `also` writes in the same transaction. */
  leave(campaign: string, seat: Viewer, also: (transaction: Database) => Promise<void>): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await new SeatHolders(db).name(campaign, seat, null)
      await new Links(db, this.#peers).revoke(campaign, seat)
      await also(db)
    })
  }

  /** Returns whether the seat has a link to give the name to. */
  async name(campaign: string, seat: Viewer, name: string | null): Promise<boolean> {
    const key = { campaign, seat }
    const link = await this.#db
      .selectFrom('links')
      .select('hash')
      .where((row) => row.and(key))
      .executeTakeFirst()
    if (!link) return false
    if (name === null)
      await this.#db
        .deleteFrom('players')
        .where((row) => row.and(key))
        .execute()
    else
      await this.#db
        .insertInto('players')
        .values({ ...key, link: link.hash, name })
        .onConflict((conflict) => conflict.columns(['campaign', 'seat']).doUpdateSet({ link: link.hash, name }))
        .execute()
    return true
  }
}
