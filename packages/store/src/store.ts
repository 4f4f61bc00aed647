import type { Viewer } from '@leyline/rules/kernel'
import { Accounts } from './accounts/accounts.ts'
import { Calendars } from './calendars.ts'
import { Campaigns } from './campaigns.ts'
import { Channels } from './channels.ts'
import { Checkpoints } from './checkpoints.ts'
import type { Connection } from './connection.ts'
import { Backups } from './backup/backups.ts'
import { SeatKeys } from './devices/keys.ts'
import { Memos } from './devices/memos.ts'
import { Pairings } from './devices/pairings.ts'
import { DiscordChannels } from './discord/channels.ts'
import { DiscordUsers } from './discord/users.ts'
import { Links } from './links.ts'
import { Log } from './log.ts'
import { MapImages } from './map-images.ts'
import { migrate } from './migrations.ts'
import { NoticeQueue } from './outbox.ts'
import type { Peers } from './peers.ts'
import { connectPostgres } from './postgres.ts'
import { Applications } from './recruiting/applications.ts'
import { CampaignPages } from './recruiting/pages.ts'
import { SeatHolders } from './recruiting/players.ts'
import { Snapshots } from './snapshots.ts'
import { connectSqlite } from './sqlite.ts'
import { Streams } from './streams.ts'
import { AlarmSchedule } from './schedule.ts'

export interface Store {
  /** Where it is, if it is a SQLite file. */
  readonly file: string | undefined
  /** What opens it again. It may hold a password. */
  readonly location: string
  readonly campaigns: Campaigns
  readonly log: Log
  readonly streams: Streams
  readonly snapshots: Snapshots
  readonly links: Links
  readonly keys: SeatKeys
  readonly pairings: Pairings
  readonly memos: Memos
  readonly accounts: Accounts
  readonly schedule: AlarmSchedule
  readonly mapImages: MapImages
  readonly channels: Channels
  readonly outbox: NoticeQueue
  readonly pages: CampaignPages
  readonly applications: Applications
  readonly players: SeatHolders
  readonly discordUsers: DiscordUsers
  readonly discordChannels: DiscordChannels
  readonly calendars: Calendars
  readonly backups: Backups
  readonly peers: Peers
  checkpointsOf(campaign: string, viewer: Viewer, format: number): Checkpoints
  close(): Promise<void>
}

/** Opens a SQLite file, making it if need be, or a `postgres://` URL, and brings the tables up to date. */
export async function openStore(location: string, { isInBackground = false } = {}): Promise<Store> {
  const isUrl = location.includes('://')
  // A URL is never repeated, since it may hold a password.
  if (isUrl && !/^postgres(ql)?:/.test(location))
    throw new Error('The database must be a SQLite file or a postgres:// URL')
  let connection: Connection | undefined
  try {
    connection = isUrl ? connectPostgres(location) : connectSqlite(location, isInBackground)
    const { db, peers, binary, close } = connection
    await peers.hold('migrations', () => migrate(db, binary))
    return {
      file: isUrl ? undefined : location,
      location,
      campaigns: new Campaigns(db, peers),
      log: new Log(connection),
      streams: new Streams(db),
      snapshots: new Snapshots(db),
      links: new Links(db, peers),
      keys: new SeatKeys(db),
      pairings: new Pairings(db),
      memos: new Memos(db),
      accounts: new Accounts(connection),
      schedule: new AlarmSchedule(db),
      mapImages: new MapImages(db),
      channels: new Channels(db),
      outbox: new NoticeQueue(db),
      pages: new CampaignPages(db),
      applications: new Applications(db, peers),
      players: new SeatHolders(db, peers),
      discordUsers: new DiscordUsers(db),
      discordChannels: new DiscordChannels(db),
      calendars: new Calendars(db),
      backups: new Backups(db),
      peers,
      checkpointsOf: (...whose) => new Checkpoints(db, ...whose),
      close,
    }
  } catch (cause) {
    await connection?.close()
    const { message, code } = cause as NodeJS.ErrnoException
    throw new Error(`Cannot open the ${isUrl ? 'PostgreSQL database' : `database ${location}`}: ${message || code}`, {
      cause,
    })
  }
}
