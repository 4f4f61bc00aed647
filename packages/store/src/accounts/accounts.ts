import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely'
import type { Connection } from '../connection.ts'
import type { OfLink } from '../devices/keys.ts'
import { linkFrom, type Link } from '../links.ts'
import type { Database, Schema } from '../schema.ts'
import { hashOf, newSecret, secretFrom } from '../secrets.ts'

/** A session, as Better Auth has found it. */
export interface OpenSession {
  readonly id: string
  readonly userId: string
  readonly token: string
  readonly expiresAt: Date
}

export interface StoredAccount {
  readonly id: string
  readonly name: string
  readonly email: string
  readonly createdAt: string
  /** How many campaigns the host lets it have. */
  readonly quota: number
  /** The ids of those that it has. */
  readonly founded: string[]
}

function iso(time: string | Date): string {
  return new Date(time).toISOString()
}

/** All that Leyline keeps about accounts, and reads of what Better Auth keeps. */
export class Accounts {
  readonly #db: Database
  /** What Better Auth is given to keep its own tables with. */
  readonly database: { readonly db: Database; readonly type: 'sqlite' | 'postgres' }

  constructor({ db, binary }: Connection) {
    this.#db = db
    this.database = { db, type: binary === 'bytea' ? 'postgres' : 'sqlite' }
  }

  /** Made when it is first asked for, and the same for every server on the database. */
  async signingSecret(): Promise<string> {
    await this.#db
      .insertInto('signing_secret')
      .values({ id: 1, secret: newSecret() })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    return (await this.#db.selectFrom('signing_secret').select('secret').executeTakeFirstOrThrow()).secret
  }

  async find(id: string): Promise<StoredAccount | undefined> {
    return (await this.#described(this.#db.selectFrom('accounts').where('id', '=', id)))[0]
  }

  /** Those whose name, address or id holds some text: first the founders, and then the newest. */
  search(text: string, most: number): Promise<StoredAccount[]> {
    const pattern = `%${text.replace(/[\\%_]/g, '\\$&')}%`
    const holds = (column: string): RawBuilder<boolean> =>
      sql`lower(${sql.ref(column)}) like lower(${pattern}) escape '\\'`
    return this.#described(
      this.#db
        .selectFrom('accounts')
        .where(({ or }) => or(['name', 'email', 'id'].map(holds)))
        .orderBy('quota', 'desc')
        .orderBy('createdAt', 'desc')
        .limit(most),
    )
  }

  /** False if there is no such account. */
  async update(id: string, change: { readonly name: string } | { readonly quota: number }): Promise<boolean> {
    const { numUpdatedRows } = await this.#db
      .updateTable('accounts')
      .set(change)
      .where('id', '=', id)
      .executeTakeFirstOrThrow()
    return numUpdatedRows > 0
  }

  /** Its sessions, passkeys and hold on seats follow by their foreign keys. Its campaigns and their links stay. */
  async delete(id: string): Promise<void> {
    await this.#db.deleteFrom('accounts').where('id', '=', id).execute()
  }

  async seatsOf(account: string): Promise<Link[]> {
    const rows = await this.#db
      .selectFrom('account_seats')
      .innerJoin('links', 'links.hash', 'account_seats.link')
      .selectAll('links')
      .where('account', '=', account)
      .orderBy('campaign')
      .orderBy('seat')
      .execute()
    return rows.map((row) => linkFrom(row))
  }

  /** None for a user of Discord who has not signed in here with it. */
  async seatsOfDiscordUser(user: string): Promise<Link[]> {
    const login = await this.#db
      .selectFrom('account_logins')
      .select('userId')
      .where((row) => row.and({ providerId: 'discord', accountId: user }))
      .executeTakeFirst()
    return login ? this.seatsOf(login.userId) : []
  }

  async addSeat(account: string, link: OfLink): Promise<void> {
    await this.#db
      .insertInto('account_seats')
      .values({ account, link: link.hash })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }

  /** Every session of the account loses its key to the seat. */
  async removeSeat(account: string, link: OfLink): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      await db.deleteFrom('account_seats').where('account', '=', account).where('link', '=', link.hash).execute()
      const sessions = db.selectFrom('account_sessions').select('id').where('userId', '=', account)
      await db.deleteFrom('seat_keys').where('link', '=', link.hash).where('session', 'in', sessions).execute()
    })
  }

  /** A key to each of the account's seats, which lasts as long as the session. Asked again, it gives the same tokens. */
  async keysFor(session: OpenSession): Promise<{ link: Link; token: string }[]> {
    const endsAt = session.expiresAt.getTime()
    const keys = (await this.seatsOf(session.userId)).map((link) => ({
      link,
      token: secretFrom(session.token, link.hash),
    }))
    const stored = await this.#db
      .selectFrom('seat_keys')
      .select('link')
      .where('session', '=', session.id)
      .where('ends_at', '=', endsAt)
      .execute()
    const rows = keys
      .filter(({ link }) => !stored.some((key) => key.link === link.hash))
      .map(({ link, token }) => ({
        hash: hashOf(token),
        link: link.hash,
        kind: 'session' as const,
        label: '',
        created_at: new Date().toISOString(),
        ends_at: endsAt,
        session: session.id,
      }))
    if (rows.length > 0)
      await this.#db
        .insertInto('seat_keys')
        .values(rows)
        .onConflict((conflict) => conflict.column('hash').doUpdateSet({ ends_at: endsAt }))
        .execute()
    return keys
  }

  /** Turns a session's keys into those of a device, which outlast it. */
  async releaseKeys(session: string, label: string): Promise<void> {
    await this.#db
      .updateTable('seat_keys')
      .set({ kind: 'device', label, session: null, ends_at: null })
      .where('session', '=', session)
      .execute()
  }

  /** Those that have not run out, the newest first. */
  async sessionsOf(account: string): Promise<{ id: string; userAgent: string; createdAt: string; usedAt: string }[]> {
    const rows = await this.#db
      .selectFrom('account_sessions')
      .select(['id', 'userAgent', 'createdAt', 'updatedAt', 'expiresAt'])
      .where('userId', '=', account)
      .orderBy('createdAt', 'desc')
      .execute()
    return rows
      .filter(({ expiresAt }) => new Date(expiresAt) > new Date())
      .map((row) => ({
        id: row.id,
        userAgent: row.userAgent ?? '',
        createdAt: iso(row.createdAt),
        usedAt: iso(row.updatedAt),
      }))
  }

  /** Its keys go with it. */
  async endSession(account: string, id: string): Promise<void> {
    await this.#db.deleteFrom('account_sessions').where('userId', '=', account).where('id', '=', id).execute()
  }

  /** Deletes the sessions, mailed links and passkey challenges that have run out. */
  async sweep(): Promise<void> {
    const now = new Date().toISOString()
    await this.#db.deleteFrom('account_challenges').where('expiresAt', '<', now).execute()
    await this.#db.deleteFrom('account_sessions').where('expiresAt', '<', now).execute()
  }

  async passkeysOf(account: string): Promise<{ id: string; name: string; createdAt: string }[]> {
    const rows = await this.#db
      .selectFrom('passkeys')
      .select(['id', 'name', 'createdAt'])
      .where('userId', '=', account)
      .orderBy('createdAt')
      .execute()
    return rows.map(({ id, name, createdAt }) => ({ id, name: name ?? '', createdAt: iso(createdAt) }))
  }

  async removePasskey(account: string, id: string): Promise<void> {
    await this.#db.deleteFrom('passkeys').where('userId', '=', account).where('id', '=', id).execute()
  }

  async hasDiscord(account: string): Promise<boolean> {
    const login = this.#db
      .selectFrom('account_logins')
      .select('id')
      .where((row) => row.and({ userId: account, providerId: 'discord' }))
    return (await login.executeTakeFirst()) !== undefined
  }

  async removeDiscord(account: string): Promise<void> {
    await this.#db
      .deleteFrom('account_logins')
      .where((row) => row.and({ userId: account, providerId: 'discord' }))
      .execute()
  }

  async #described(query: SelectQueryBuilder<Schema, 'accounts', object>): Promise<StoredAccount[]> {
    const rows = await query.select(['id', 'name', 'email', 'createdAt', 'quota']).execute()
    if (rows.length === 0) return []
    const founders = await this.#db
      .selectFrom('founders')
      .selectAll()
      .where(
        'account',
        'in',
        rows.map(({ id }) => id),
      )
      .execute()
    return rows.map((row) => ({
      ...row,
      createdAt: iso(row.createdAt),
      founded: founders.filter(({ account }) => account === row.id).map(({ campaign }) => campaign),
    }))
  }
}
