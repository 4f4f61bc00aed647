import type { RecruitingTables } from '../recruiting/tables.ts'
import type { Database } from '../schema.ts'

export type DiscordChannel = Readonly<RecruitingTables['discord_channels']>

/** The Discord channel in which each campaign's gazette is posted. A campaign has one, and a channel one campaign. */
export class DiscordChannels {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  find(by: 'campaign' | 'channel', id: string): Promise<DiscordChannel | undefined> {
    return this.#db.selectFrom('discord_channels').selectAll().where(by, '=', id).executeTakeFirst()
  }

  connect(row: Pick<DiscordChannel, 'campaign' | 'channel' | 'name' | 'turn'>): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await db
        .deleteFrom('discord_channels')
        .where((each) => each.or({ campaign: row.campaign, channel: row.channel }))
        .execute()
      await db
        .insertInto('discord_channels')
        .values({ ...row, seen: 0, rests_until: 0 })
        .execute()
    })
  }

  async disconnect(campaign: string): Promise<void> {
    await this.#db.deleteFrom('discord_channels').where('campaign', '=', campaign).execute()
  }

  /** Takes each channel that has rested, and whose campaign has moved on, until `until`. Of several servers, one gets it. */
  claimDue(now: number, until: number): Promise<DiscordChannel[]> {
    return this.#db
      .updateTable('discord_channels')
      .set({ rests_until: until })
      .where('rests_until', '<=', now)
      .where('seen', '!=', (row) =>
        row
          .selectFrom('events')
          .select(({ fn }) => fn.max('seq').as('seq'))
          .whereRef('events.campaign', '=', 'discord_channels.campaign'),
      )
      .returningAll()
      .execute()
  }

  async update(
    { campaign, channel }: DiscordChannel,
    changes: Partial<Pick<DiscordChannel, 'turn' | 'seen' | 'rests_until' | 'error'>>,
  ): Promise<void> {
    await this.#db
      .updateTable('discord_channels')
      .set(changes)
      .where((row) => row.and({ campaign, channel }))
      .execute()
  }
}
