import type { Viewer } from '@leyline/rules/kernel'
import type { SelectQueryBuilder } from 'kysely'
import { linkOf } from './links.ts'
import type { Database, Schema } from './schema.ts'
import { newSecret } from './secrets.ts'

/** A feed lasts as long as the link that opened it, so a replaced player reads no more. */
export function linkedCalendars(db: Database): SelectQueryBuilder<Schema, 'calendars', object> {
  return db.selectFrom('calendars').where('link', 'in', db.selectFrom('links').select('hash'))
}

/** The feeds of seats' deadlines. A feed's secret opens nothing else, and is kept so that its seat can see it again. */
export class Calendars {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  find(secret: string): Promise<{ campaign: string; seat: Viewer } | undefined> {
    return linkedCalendars(this.#db).select(['campaign', 'seat']).where('secret', '=', secret).executeTakeFirst()
  }

  async secretOf(token: string): Promise<string | null> {
    const row = await this.#db
      .selectFrom('calendars')
      .select('secret')
      .where('link', '=', linkOf(token))
      .executeTakeFirst()
    return row?.secret ?? null
  }

  /** One that is open already keeps its secret. One that an earlier link left behind is replaced. */
  async open(campaign: string, seat: Viewer, token: string): Promise<void> {
    const fresh = { link: linkOf(token), secret: newSecret() }
    await this.#db
      .insertInto('calendars')
      .values({ campaign, seat, ...fresh })
      .onConflict((conflict) =>
        conflict.columns(['campaign', 'seat']).doUpdateSet(fresh).where('calendars.link', '!=', fresh.link),
      )
      .execute()
  }

  async close(token: string): Promise<void> {
    await this.#db.deleteFrom('calendars').where('link', '=', linkOf(token)).execute()
  }
}
