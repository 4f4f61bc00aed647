import { randomUUID } from 'node:crypto'
import { newSecretFor } from '../channels.ts'
import { restoreDeviceRow } from '../devices/backup.ts'
import { appendixOf, insertAppendix, LostRace, type CommandKey } from '../log/writing.ts'
import { MapImages } from '../map-images.ts'
import type { Written } from '../record.ts'
import { restoreRecruitingRow } from '../recruiting/backup.ts'
import type { Database } from '../schema.ts'
import { StreamLengths } from '../stream-lengths.ts'
import { setAlarm } from '../schedule.ts'
import type { ChannelRow, EventRow, BackupRow } from './rows.ts'

const MOST_WAITING_ROWS = 1000
const MOST_WAITING_CHARACTERS = 4_000_000

/** Writes a campaign's rows as they arrive, inside the caller's transaction, and marks its log anew. */
export class RestoreWriter {
  readonly #db: Database
  readonly #campaign: string
  #streamLengths = new StreamLengths()
  #events: (Written & Pick<EventRow, 'format' | 'at'>)[] = []
  #commands: CommandKey[] = []
  #characters = 0

  constructor(db: Database, campaign: string) {
    this.#db = db
    this.#campaign = campaign
  }

  /** Events must come in order. */
  async add(row: BackupRow): Promise<void> {
    const [db, campaign] = [this.#db, this.#campaign]
    switch (row.row) {
      case 'event':
        this.#events.push(row)
        this.#characters += row.body.length
        break
      case 'command':
        this.#commands.push(row)
        break
      case 'link':
        await db.insertInto('links').values({ campaign, seat: row.seat, hash: row.hash, used_at: row.usedAt }).execute()
        break
      case 'channel':
        await this.#addChannel(row)
        break
      case 'page':
      case 'application':
      case 'player':
        await restoreRecruitingRow(db, campaign, row)
        break
      case 'key':
      case 'memo':
      case 'holder':
        await restoreDeviceRow(db, campaign, row)
        break
      case 'calendar':
        await db
          .insertInto('calendars')
          .values({ campaign, seat: row.seat, link: row.link, secret: row.secret })
          .execute()
        break
      case 'map':
        await new MapImages(db).save(campaign, { type: row.type, bytes: row.bytes }, row.width, row.height)
    }
    const waiting = this.#events.length + this.#commands.length
    if (waiting >= MOST_WAITING_ROWS || this.#characters >= MOST_WAITING_CHARACTERS) await this.#flush()
  }

  async finish(alarm: number | null): Promise<void> {
    await this.#flush()
    await setAlarm(this.#db, this.#campaign, alarm)
  }

  async #addChannel({ seat, link, kind, address, occasions, timeZone, secret }: ChannelRow): Promise<void> {
    const settings = { seat, link, kind, address, occasions: JSON.stringify(occasions), time_zone: timeZone }
    const state = {
      rests_until: 0,
      failures: 0,
      halted: 0,
      confirmed: 1,
      secret: secret ?? newSecretFor(kind),
    } as const
    await this.#db
      .insertInto('channels')
      .values({ id: randomUUID(), campaign: this.#campaign, ...settings, ...state })
      .execute()
  }

  async #flush(): Promise<void> {
    const appendix = appendixOf(this.#campaign, this.#streamLengths, this.#events.splice(0), this.#commands.splice(0))
    await insertAppendix(this.#db, appendix).catch((error: unknown) => {
      throw error instanceof LostRace ? new Error('A command’s id is listed twice') : error
    })
    this.#streamLengths = appendix.streamLengths
    this.#characters = 0
  }
}
