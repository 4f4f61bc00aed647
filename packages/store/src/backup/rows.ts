import { EVENT_FORMAT, type Audience } from '@leyline/events'
import type { Viewer } from '@leyline/rules/kernel'
import type { CampaignRecord } from '../campaigns.ts'
import type { ChannelChoices } from '../channels.ts'
import type { DeviceRow } from '../devices/backup.ts'
import { upgradeBody } from '../record.ts'
import type { RecruitingRow } from '../recruiting/backup.ts'

/** What is said of a campaign as a whole, as of one moment. */
export interface Head extends CampaignRecord {
  readonly secret: string
}

export interface EventRow {
  readonly row: 'event'
  readonly seq: number
  readonly format: number
  readonly at: string
  readonly audience: Audience
  /** The event's JSON. */
  readonly body: string
}

export interface LinkRow {
  readonly row: 'link'
  readonly seat: Viewer
  readonly hash: string
  readonly usedAt: string | null
}

export interface ChannelRow extends ChannelChoices {
  readonly row: 'channel'
  readonly seat: Viewer
  /** The hash of the link that set it. */
  readonly link: string
  /** For e-mail, so that the links in mails already sent go on working. */
  readonly secret?: string | undefined
}

export interface CalendarRow {
  readonly row: 'calendar'
  readonly seat: Viewer
  readonly link: string
  readonly secret: string
}

/** The id of a command that was accepted. */
export interface CommandRow {
  readonly row: 'command'
  readonly seat: Viewer
  readonly id: string
}

export interface MapRow {
  readonly row: 'map'
  readonly type: string
  readonly width: number
  readonly height: number
  readonly bytes: Buffer
}

/** All that is kept of a campaign and cannot be made again from the rest. */
export type BackupRow = EventRow | LinkRow | ChannelRow | CalendarRow | CommandRow | MapRow | DeviceRow | RecruitingRow

/** The same event in today's format, whether it comes from the database or from a file. */
export function upgradeRow(row: EventRow): EventRow {
  try {
    return { ...row, format: EVENT_FORMAT, body: upgradeBody(row.format, row.body) }
  } catch (cause) {
    throw new Error(`Event ${row.seq} cannot be read. ${(cause as Error).message}`, { cause })
  }
}
