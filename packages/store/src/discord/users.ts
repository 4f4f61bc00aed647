import { linkFrom, type Link } from '../links.ts'
import type { Database } from '../schema.ts'
import { hashOf } from '../secrets.ts'

export type CodePurpose = 'user' | 'channel'

/** Which Discord user holds which seat, and the codes by which they prove it. Both last no longer than the seat's link. */
export class DiscordUsers {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Takes the place of the link's last code for that purpose. */
  async issue({ campaign, hash: link }: Link, purpose: CodePurpose, code: string, expires: number): Promise<void> {
    const fresh = { hash: hashOf(code), expires }
    await this.#db
      .insertInto('discord_codes')
      .values({ campaign, link, purpose, ...fresh })
      .onConflict((conflict) => conflict.columns(['campaign', 'link', 'purpose']).doUpdateSet(fresh))
      .execute()
  }

  /** Uses a code up, if it is for one of these purposes. Of several who ask at once, one gets it. */
  async redeem(
    code: string,
    purposes: readonly CodePurpose[],
    now: number,
  ): Promise<{ link: Link; purpose: CodePurpose } | undefined> {
    const row = await this.#db
      .deleteFrom('discord_codes')
      .where('hash', '=', hashOf(code))
      .where('purpose', 'in', purposes)
      .returningAll()
      .executeTakeFirst()
    if (!row || row.expires <= now) return undefined
    const held = await this.#db.selectFrom('links').selectAll().where('hash', '=', row.link).executeTakeFirst()
    return held && { link: linkFrom(held), purpose: row.purpose }
  }

  async connect({ campaign, hash: link }: Link, user: { id: string; name: string }): Promise<void> {
    const who = { user_id: user.id, name: user.name }
    await this.#db
      .deleteFrom('discord_users')
      .where('link', 'not in', this.#db.selectFrom('links').select('hash'))
      .execute()
    await this.#db
      .insertInto('discord_users')
      .values({ campaign, link, ...who })
      .onConflict((conflict) => conflict.columns(['campaign', 'link']).doUpdateSet(who))
      .execute()
  }

  async disconnect({ hash: link }: Link): Promise<void> {
    await this.#db.deleteFrom('discord_users').where('link', '=', link).execute()
  }

  async seatsOf(user: string): Promise<Link[]> {
    const rows = await this.#db
      .selectFrom('discord_users')
      .innerJoin('links', 'links.hash', 'discord_users.link')
      .selectAll('links')
      .where('user_id', '=', user)
      .orderBy('links.campaign')
      .orderBy('seat')
      .execute()
    return rows.map((row) => linkFrom(row))
  }

  async nameAt({ hash: link }: Link): Promise<string | null> {
    const row = await this.#db.selectFrom('discord_users').select('name').where('link', '=', link).executeTakeFirst()
    return row?.name ?? null
  }
}
