import type { Kysely } from 'kysely'
import type { AccountTables } from './accounts/tables.ts'
import type { DeviceTables } from './devices/tables.ts'
import type { RecruitingTables } from './recruiting/tables.ts'

/** The database as the latest migration leaves it. Times are ISO 8601 text, and JSON is text, in every dialect. */
export interface Schema extends RecruitingTables, AccountTables, DeviceTables {
  campaigns: { id: string; name: string; secret: string; created_at: string }
  /** These two are the only truth. `marks`, `snapshots`, `checkpoints` and `grounds` can be made again from them. */
  events: { campaign: string; seq: number; format: number; at: string; audience: string; size: number; body: string }
  /** The events from `first` to `seq`. See `rowsFor`. */
  event_blocks: { campaign: string; seq: number; first: number; bytes: Buffer }
  /** See `Mark`. */
  marks: { campaign: string; seq: number; counts: string }
  commands: { campaign: string; seat: string; id: string }
  snapshots: { campaign: string; viewer: string; n: number; format: number; hash: string; body: string }
  checkpoints: CheckpointColumns
  grounds: { campaign: string; hash: string; body: Buffer }
  /** Forks that are still being copied, and when each last made headway. */
  unfinished_campaigns: { campaign: string; at: number }
  links: { campaign: string; seat: string; hash: string; used_at: string | null }
  archived_campaigns: { campaign: string; at: string }
  /** These four count in milliseconds since 1970. */
  alarms: { campaign: string; at: number }
  heartbeat: { at: number }
  outages: { began: number; ended: number }
  /** The times that a campaign has spent archived. */
  campaign_outages: { campaign: string; began: number; ended: number }
  channels: ChannelColumns
  outbox: OutboxColumns
  calendars: { campaign: string; seat: string; link: string; secret: string }
  host_links: { hash: string }
  map_images: { campaign: string; version: string; type: string; width: number; height: number; bytes: Buffer }
}

export interface CheckpointColumns {
  campaign: string
  viewer: string
  n: number
  seq: number
  format: number
  turn: number
  due: number
  seal: string
  ground: string
  landmarks: Buffer
  body: Buffer
}

export interface ChannelColumns {
  id: string
  campaign: string
  seat: string
  /** The hash of the token that set it. */
  link: string
  kind: string
  address: string
  occasions: string
  time_zone: string
  /** Nothing is sent before this: the end of a claim, of a pause between messages, or of a wait to try again. */
  rests_until: number
  claim: string | null
  failures: number
  error: string | null
  halted: 0 | 1
  /** For e-mail: what the links in its mails carry. Only whoever reads those knows it. */
  secret: string | null
  confirmed: 0 | 1
  /** What the host's mail server said, if the last attempt failed there. It is for the host alone. */
  relay_error: string | null
}

export interface OutboxColumns {
  channel: string
  /** The last event of the commit that wrote it, and its place among that commit's notices. */
  seq: number
  place: number
  id: string
  at: number
  body: string
}

export type Database = Kysely<Schema>

/** Few enough for any dialect's limit on the parameters of one statement. */
const ROWS_PER_STATEMENT = 1000

export function* inBatches<T>(rows: readonly T[]): Generator<T[]> {
  for (let from = 0; from < rows.length; from += ROWS_PER_STATEMENT) yield rows.slice(from, from + ROWS_PER_STATEMENT)
}
