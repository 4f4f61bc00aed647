import { randomUUID } from 'node:crypto'
import type { Viewer } from '@leyline/rules/kernel'
import { sql, type Selectable, type SelectQueryBuilder } from 'kysely'
import { linkOf } from './links.ts'
import type { ChannelColumns, Database, Schema } from './schema.ts'
import { newSecret } from './secrets.ts'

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
  /** An e-mail address is sent no notices until its reader has shown the channel's `secret`. */
  readonly confirmed: boolean
  readonly secret: string | null
}

/** How an attempt failed: in words for the seat, and for the host if the fault is with the mail server. */
export interface ChannelFault {
  readonly reason: string
  readonly relayError?: string
}

export function newSecretFor(kind: string): string | null {
  return kind === 'email' ? newSecret() : null
}

export function channelOf(row: Selectable<ChannelColumns>): StoredChannel {
  const { id, campaign, seat, kind, address, failures, error, secret } = row
  const [occasions, timeZone, halted] = [JSON.parse(row.occasions) as string[], row.time_zone, row.halted === 1]
  return {
    id,
    campaign,
    seat,
    kind,
    address,
    occasions,
    timeZone,
    failures,
    error,
    halted,
    confirmed: row.confirmed === 1,
    secret,
  }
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
      .where('link', '=', linkOf(token))
      .orderBy('kind')
      .execute()
    return rows.map((row) => ({ ...channelOf(row), waiting: Number(row.waiting) }))
  }

  /**
   * A new address takes over what was waiting, in a new row, which no failure at the old address can delay or halt.
   * True if the address is new.
   */
  async save(campaign: string, seat: Viewer, token: string, choices: ChannelChoices): Promise<boolean> {
    const [id, link, { kind, address }] = [randomUUID(), linkOf(token), choices]
    const settings = { address, occasions: JSON.stringify(choices.occasions), time_zone: choices.timeZone }
    const secret = newSecretFor(kind)
    const fresh = { rests_until: 0, failures: 0, halted: 0, secret, confirmed: secret === null ? 1 : 0 } as const
    return this.#db.transaction().execute(async (transaction) => {
      const replaced = await transaction
        .deleteFrom('channels')
        .where('link', '=', link)
        .where('kind', '=', kind)
        .where('address', '!=', address)
        .returning('id')
        .executeTakeFirst()
      const saved = await transaction
        .insertInto('channels')
        .values({ id, campaign, seat, link, kind, ...settings, ...fresh })
        .onConflict((conflict) => conflict.columns(['link', 'kind']).doUpdateSet(settings))
        .returning('id')
        .executeTakeFirstOrThrow()
      if (replaced)
        await transaction.updateTable('outbox').set({ channel: id }).where('channel', '=', replaced.id).execute()
      return saved.id === id
    })
  }

  async remove(token: string, kind: string): Promise<void> {
    await this.#db.deleteFrom('channels').where('link', '=', linkOf(token)).where('kind', '=', kind).execute()
  }

  async withSecret(secret: string): Promise<(StoredChannel & { campaignName: string }) | undefined> {
    const row = await linkedChannels(this.#db)
      .selectAll()
      .select(sql<string>`(select name from campaigns where id = channels.campaign)`.as('campaignName'))
      .where('secret', '=', secret)
      .executeTakeFirst()
    return row && { ...channelOf(row), campaignName: row.campaignName }
  }

  /** False if no channel has that secret. */
  async confirm(secret: string): Promise<boolean> {
    const channel = await this.withSecret(secret)
    if (channel) await this.#db.updateTable('channels').set({ confirmed: 1 }).where('id', '=', channel.id).execute()
    return channel !== undefined
  }

  async unsubscribe(secret: string): Promise<void> {
    await this.#db.deleteFrom('channels').where('secret', '=', secret).execute()
  }

  /** Records how a test went. One that got through ends a halt, and any wait to try again. */
  async noteTest(id: string, fault: ChannelFault | undefined): Promise<void> {
    const errors = { error: fault?.reason ?? null, relay_error: fault?.relayError ?? null }
    const update = this.#db.updateTable('channels').where('id', '=', id)
    if (!fault) await update.set({ rests_until: 0 }).where('failures', '>', 0).where('claim', 'is', null).execute()
    await update.set(fault ? errors : { ...errors, failures: 0, halted: 0 }).execute()
  }
}
