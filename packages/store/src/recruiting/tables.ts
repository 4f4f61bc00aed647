import type { Kysely, Migration } from 'kysely'
import { campaignTable } from '../campaign-table.ts'

/** A row with a `link` holds a link's hash, and counts only while that link lasts. Numbers for times count milliseconds. */
export interface RecruitingTables {
  pages: { campaign: string; visibility: 'private' | 'unlisted' | 'listed'; settings: string; revision: number }
  applications: {
    campaign: string
    id: string
    /** Its place among the campaign's, in the order of their arrival. */
    number: number
    /** Of the applicant's token, which becomes the seat's link if they are accepted. */
    hash: string
    seat: string | null
    name: string
    contact: string
    text: string
    status: 'new' | 'waiting' | 'declined' | 'accepted'
    reply: string
    sent_at: string
    decided_at: string | null
  }
  players: { campaign: string; seat: string; link: string; name: string }
  discord_codes: { campaign: string; link: string; purpose: 'user' | 'channel'; hash: string; expires: number }
  discord_users: { campaign: string; link: string; user_id: string; name: string }
  discord_channels: {
    campaign: string
    channel: string
    name: string
    /** The gazette of each turn before this one has had its chance. */
    turn: number
    /** The length of the log when there was last nothing to post. */
    seen: number
    /** Nothing is posted before this: the end of a claim, or of a wait to try again. */
    rests_until: number
    error: string | null
  }
}

export const recruitingMigration: Migration = {
  async up(db: Kysely<unknown>) {
    const tables = [
      campaignTable(db, 'pages', [], { visibility: 'text', settings: 'text', revision: 'integer' }),
      campaignTable(db, 'applications', ['id'], {
        id: 'text',
        number: 'integer',
        hash: 'text',
        name: 'text',
        contact: 'text',
        text: 'text',
        status: 'text',
        reply: 'text',
        sent_at: 'text',
      })
        .addColumn('seat', 'text')
        .addColumn('decided_at', 'text')
        .addUniqueConstraint('applications_hash', ['hash']),
      campaignTable(db, 'players', ['seat'], { seat: 'text', link: 'text', name: 'text' }),
      campaignTable(db, 'discord_codes', ['link', 'purpose'], {
        link: 'text',
        purpose: 'text',
        hash: 'text',
        expires: 'double precision',
      }).addUniqueConstraint('discord_codes_hash', ['hash']),
      campaignTable(db, 'discord_users', ['link'], { link: 'text', user_id: 'text', name: 'text' }),
      campaignTable(db, 'discord_channels', [], {
        channel: 'text',
        name: 'text',
        turn: 'integer',
        seen: 'integer',
        rests_until: 'double precision',
      })
        .addColumn('error', 'text')
        .addUniqueConstraint('discord_channels_channel', ['channel']),
    ]
    for (const table of tables) await table.ifNotExists().execute()
    await db.schema.createIndex('discord_users_user').ifNotExists().on('discord_users').column('user_id').execute()
  },
}
