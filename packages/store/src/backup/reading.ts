import { setImmediate } from 'node:timers/promises'
import type { Audience } from '@leyline/events'
import { sql } from 'kysely'
import { linkedCalendars } from '../calendars.ts'
import { channelOf, linkedChannels } from '../channels.ts'
import { deviceRows } from '../devices/backup.ts'
import { LogReader } from '../log/reading.ts'
import { recruitingRows } from '../recruiting/backup.ts'
import type { Database } from '../schema.ts'
import { upgradeRow, type CommandRow, type EventRow, type BackupRow } from './rows.ts'

const PAGE_ROWS = 1000
const PAGE_BYTES = 4 * 1024 * 1024

/** Every query of the work sees the same moment. On SQLite any transaction does. */
export function atOneMoment<T>(db: Database, work: (transaction: Database) => Promise<T>): Promise<T> {
  return db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(work)
}

/** The first `length` events, upgraded. They never change, so this needs no transaction, and pauses between pages. */
export async function* eventPages(db: Database, campaign: string, length: number): AsyncGenerator<EventRow[]> {
  const reader = new LogReader(db, campaign)
  for (let after = 0; after < length;) {
    const rows = await reader.read(after, Math.min(after + PAGE_ROWS, length), PAGE_BYTES)
    if (rows.length === 0) throw new Error(`Event ${after + 1} is missing from the log`)
    yield rows.map((row) => upgradeRow({ row: 'event', ...row, audience: JSON.parse(row.audience) as Audience }))
    after += rows.length
    await setImmediate()
  }
}

/** What a campaign has only a few of: links, confirmed channels, calendar feeds, its map image and its recruiting. */
export async function smallRows(db: Database, campaign: string): Promise<BackupRow[]> {
  const links = db.selectFrom('links').select(['seat', 'hash', 'used_at as usedAt']).where('campaign', '=', campaign)
  const channels = linkedChannels(db).selectAll().where('campaign', '=', campaign).where('confirmed', '=', 1)
  const calendars = linkedCalendars(db).select(['seat', 'link', 'secret']).where('campaign', '=', campaign)
  const maps = db.selectFrom('map_images').select(['type', 'width', 'height', 'bytes']).where('campaign', '=', campaign)
  return [
    ...(await links.orderBy('seat').execute()).map((link): BackupRow => ({ row: 'link', ...link })),
    ...(await channels.orderBy('seat').orderBy('kind').execute()).map((stored): BackupRow => {
      const { seat, kind, address, occasions, timeZone, secret } = channelOf(stored)
      return { row: 'channel', seat, link: stored.link, kind, address, occasions, timeZone, ...(secret && { secret }) }
    }),
    ...(await calendars.orderBy('seat').execute()).map((feed): BackupRow => ({ row: 'calendar', ...feed })),
    ...(await deviceRows(db, campaign)),
    ...(await maps.execute()).map((map): BackupRow => ({ row: 'map', ...map })),
    ...(await recruitingRows(db, campaign)),
  ]
}

export async function* commandPages(db: Database, campaign: string): AsyncGenerator<CommandRow[]> {
  const all = db.selectFrom('commands').select(['seat', 'id']).where('campaign', '=', campaign)
  for (let rest = all; ;) {
    const keys = await rest.orderBy('id').orderBy('seat').limit(PAGE_ROWS).execute()
    const last = keys.at(-1)
    if (!last) return
    yield keys.map((key) => ({ row: 'command', ...key }))
    rest = all.where(sql<boolean>`(id, seat) > (${last.id}, ${last.seat})`)
  }
}
