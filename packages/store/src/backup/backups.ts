import type { Viewer } from '@leyline/rules/kernel'
import { Campaigns } from '../campaigns.ts'
import { lengthOfLog } from '../log/reading.ts'
import { AlarmSchedule, type Outage } from '../schedule.ts'
import type { Database } from '../schema.ts'
import { MarkCheck } from './mark-check.ts'
import { atOneMoment, commandPages, eventPages, smallRows } from './reading.ts'
import { RestoreWriter } from './restore-writer.ts'
import type { EventRow, Head, BackupRow } from './rows.ts'

export interface ExportSink {
  /** `beat` is when a server was last known to be running, in milliseconds since 1970. */
  begin(head: Head, clock: { readonly beat: number; readonly outages: readonly Outage[] }): Promise<void>
  take(rows: readonly BackupRow[]): Promise<void>
}

/** A log, and what is kept beside it to save time, as of one moment. */
export interface Inspection {
  readonly pages: AsyncIterable<EventRow[]>
  readonly marks: MarkCheck
  readonly storedMarks: number
  readonly alarm: number | null
  readonly snapshots: readonly { readonly viewer: Viewer; readonly format: number }[]
  /** The viewers who have checkpoints. */
  readonly checkpointed: readonly Viewer[]
}

/** Whole campaigns, secrets and all: out of the database, into it, and laid open to be checked. */
export class Backups {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Hands over a campaign as of one moment, a page at a time. A transaction is open until the events begin. */
  async copyOut({ id, name, createdAt }: Omit<Head, 'secret'>, sink: ExportSink): Promise<void> {
    const length = await atOneMoment(this.#db, async (db) => {
      const campaigns = new Campaigns(db)
      const secret = await campaigns.secretOf(id)
      const { at: beat } = await db.selectFrom('heartbeat').select('at').executeTakeFirstOrThrow()
      const outages = await new AlarmSchedule(db).outagesAfter(0, id)
      await sink.begin({ id, name, createdAt, ...(await campaigns.find(id)), secret }, { beat, outages })
      await sink.take(await smallRows(db, id))
      for await (const page of commandPages(db, id)) await sink.take(page)
      return lengthOfLog(db, id)
    })
    for await (const page of eventPages(this.#db, id, length)) await sink.take(page)
  }

  /** Stores a campaign under its own id, whole or not at all. `fill` adds its rows, and returns its alarm. */
  copyIn(
    { id, name, secret, createdAt, archivedAt }: Head,
    fill: (writer: RestoreWriter) => Promise<number | null>,
  ): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('campaigns')
        .values({ id, name, secret, created_at: createdAt })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow()
      if (!numInsertedOrUpdatedRows) throw new Error(`The database already holds campaign ${id}`)
      if (archivedAt) await db.insertInto('archived_campaigns').values({ campaign: id, at: archivedAt }).execute()
      const writer = new RestoreWriter(db, id)
      await writer.finish(await fill(writer))
    })
  }

  inspect(id: string): Promise<Inspection> {
    return atOneMoment(this.#db, async (db) => {
      const alarm = await db.selectFrom('alarms').select('at').where('campaign', '=', id).executeTakeFirst()
      const { rows } = await db
        .selectFrom('marks')
        .select(({ fn }) => fn.countAll().as('rows'))
        .where('campaign', '=', id)
        .executeTakeFirstOrThrow()
      const viewers = await db
        .selectFrom('checkpoints')
        .select('viewer')
        .distinct()
        .where('campaign', '=', id)
        .execute()
      return {
        checkpointed: viewers.map(({ viewer }) => viewer),
        pages: eventPages(this.#db, id, await lengthOfLog(db, id)),
        marks: new MarkCheck(this.#db, id),
        storedMarks: Number(rows),
        alarm: alarm?.at ?? null,
        snapshots: await db.selectFrom('snapshots').select(['viewer', 'format']).where('campaign', '=', id).execute(),
      }
    })
  }
}
