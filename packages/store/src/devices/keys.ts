import type { SelectQueryBuilder } from 'kysely'
import type { Database, Schema } from '../schema.ts'
import { hashOf, newSecret } from '../secrets.ts'

type Kind = Schema['seat_keys']['kind']

/** Whatever names a link. */
export interface OfLink {
  readonly hash: string
}

export interface SeatKey {
  /** The hash of its token, which opens nothing. */
  readonly id: string
  readonly label: string
  readonly createdAt: string
  readonly endsAt: number | null
}

export function workingKeys(db: Database): SelectQueryBuilder<Schema, 'seat_keys', object> {
  return db
    .selectFrom('seat_keys')
    .where((key) => key.or([key('ends_at', 'is', null), key('ends_at', '>', Date.now())]))
}

/** Further tokens that open a link's seat. Each can be ended by itself, and all end with the link. */
export class SeatKeys {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** A key for another device of the link's holder. */
  cut(link: OfLink, label: string): Promise<{ id: string; token: string }> {
    return this.#add(link, 'device', label, null)
  }

  /** A key for someone else, until a time. */
  lend(link: OfLink, label: string, endsAt: number): Promise<{ id: string; token: string }> {
    return this.#add(link, 'loan', label, endsAt)
  }

  /** Oldest first. */
  list(link: OfLink, kind: Kind): Promise<SeatKey[]> {
    return workingKeys(this.#db)
      .select(['hash as id', 'label', 'created_at as createdAt', 'ends_at as endsAt'])
      .where((key) => key.and({ link: link.hash, kind }))
      .orderBy('created_at')
      .execute()
  }

  /** Any code that is waiting ends too, since this key may have asked for it. */
  async remove(link: OfLink, id: string): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      await db.deleteFrom('seat_keys').where('link', '=', link.hash).where('hash', '=', id).execute()
      await db.deleteFrom('pairings').where('link', '=', link.hash).execute()
    })
  }

  async #add(link: OfLink, kind: Kind, label: string, endsAt: number | null): Promise<{ id: string; token: string }> {
    const token = newSecret()
    const id = hashOf(token)
    await this.#db
      .insertInto('seat_keys')
      .values({ hash: id, link: link.hash, kind, label, created_at: new Date().toISOString(), ends_at: endsAt })
      .execute()
    return { id, token }
  }
}
