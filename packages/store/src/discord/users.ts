import type { Viewer } from '@leyline/rules/kernel'
import type { Database } from '../schema.ts'
import { hashOf } from '../secrets.ts'

/** A seat, and the hash of the link by which it is held. */
export interface LinkedSeat {
  readonly campaign: string
  readonly seat: Viewer
  readonly link: string
}

export type CodePurpose = 'user' | 'channel'

/** Which Discord user holds which seat, and the codes by which they prove it. Both last no longer than the seat's link. */
export class DiscordUsers {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Takes the place of the link's last code for that purpose. */
  async issue({ campaign, link }: LinkedSeat, purpose: CodePurpose, code: string, expires: number): Promise<void> {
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
  ): Promise<(LinkedSeat & { purpose: CodePurpose }) | undefined> {
    const row = await this.#db
      .deleteFrom('discord_codes')
      .where('hash', '=', hashOf(code))
      .where('purpose', 'in', purposes)
      .returningAll()
      .executeTakeFirst()
    if (!row || row.expires <= now) return undefined
    const held = await this.#db
      .selectFrom('links')
      .select(['campaign', 'seat', 'hash as link'])
      .where('hash', '=', row.link)
      .executeTakeFirst()
    return held && { ...held, purpose: row.purpose }
  }

  async connect({ campaign, link }: LinkedSeat, user: { id: string; name: string }): Promise<void> {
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

  async disconnect({ link }: LinkedSeat): Promise<void> {
    await this.#db.deleteFrom('discord_users').where('link', '=', link).execute()
  }

  seatsOf(user: string): Promise<LinkedSeat[]> {
    return this.#db
      .selectFrom('discord_users')
      .innerJoin('links', 'links.hash', 'discord_users.link')
      .select(['links.campaign', 'seat', 'link'])
      .where('user_id', '=', user)
      .orderBy('links.campaign')
      .orderBy('seat')
      .execute()
  }

  async nameAt({ link }: LinkedSeat): Promise<string | null> {
    const row = await this.#db.selectFrom('discord_users').select('name').where('link', '=', link).executeTakeFirst()
    return row?.name ?? null
  }
}
