import { randomUUID } from 'node:crypto'
import type { Viewer } from '@leyline/rules/kernel'
import { sql, type Selectable, type SelectQueryBuilder } from 'kysely'
import type { ChannelColumns, Database, Schema } from './schema.ts'
import { hashOf } from './secrets.ts'

export interface ChannelChoices {
  readonly kind: string
  readonly address: string
  readonly occasions: readonly string[]
  readonly timeZone: string
}

export interface StoredChannel extends ChannelChoices {
  readonly id: string
  readonly campaign: string
  readonly seat: Viewer
  /** Attempts that have failed in a row. */
  readonly failures: number
  readonly error: string | null
  readonly halted: boolean
}

export function channelOf(row: Selectable<ChannelColumns>): StoredChannel {
  const { id, campaign, seat, kind, address, failures, error } = row
  const [occasions, timeZone, halted] = [JSON.parse(row.occasions) as string[], row.time_zone, row.halted === 1]
  return { id, campaign, seat, kind, address, occasions, timeZone, failures, error, halted }
}

/** A channel lasts as long as the link that set it, so a replaced player hears no more. */
export function linkedChannels(db: Database): SelectQueryBuilder<Schema, 'channels', object> {
  return db.selectFrom('channels').where('link', 'in', db.selectFrom('links').select('hash'))
}

/** How the holder of each link wants to be reached. */
export class Channels {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  async list(token: string): Promise<(StoredChannel & { waiting: number })[]> {
    const rows = await linkedChannels(this.#db)
      .selectAll()
      .select(sql<string | number>`(select count(*) from outbox where channel = channels.id)`.as('waiting'))
      .where('link', '=', hashOf(token))
      .orderBy('kind')
      .execute()
    return rows.map((row) => ({ ...channelOf(row), waiting: Number(row.waiting) }))
  }

  /** A new address takes over what was waiting, in a new row, which no failure at the old address can delay or halt. */
  async save(campaign: string, seat: Viewer, token: string, choices: ChannelChoices): Promise<void> {
    const [id, link, { kind, address }] = [randomUUID(), hashOf(token), choices]
    const settings = { address, occasions: JSON.stringify(choices.occasions), time_zone: choices.timeZone }
    await this.#db.transaction().execute(async (transaction) => {
      const replaced = await transaction
        .deleteFrom('channels')
        .where((row) => row.and({ link, kind }))
        .where('address', '!=', address)
        .returning('id')
        .executeTakeFirst()
      await transaction
        .insertInto('channels')
        .values({ id, campaign, seat, link, kind, ...settings, rests_until: 0, failures: 0, halted: 0 })
        .onConflict((conflict) => conflict.columns(['link', 'kind']).doUpdateSet(settings))
        .execute()
      if (replaced)
        await transaction.updateTable('outbox').set({ channel: id }).where('channel', '=', replaced.id).execute()
    })
  }

  async remove(token: string, kind: string): Promise<void> {
    await this.#db.deleteFrom('channels').where('link', '=', hashOf(token)).where('kind', '=', kind).execute()
  }

  /** Records how a test went. One that got through ends a halt, and any wait to try again. */
  async noteTest(id: string, error: string | null): Promise<void> {
    const update = this.#db.updateTable('channels').where('id', '=', id)
    if (error === null)
      await update.set({ rests_until: 0 }).where('failures', '>', 0).where('claim', 'is', null).execute()
    await update.set(error === null ? { error, failures: 0, halted: 0 } : { error }).execute()
  }
}
