import { sql, type Kysely, type Migration } from 'kysely'
import { campaignTable } from '../campaign-table.ts'

interface Tables {
  campaigns: { id: string }
  events: { campaign: string; seq: number }
  streams: { campaign: string; viewer: string; own: number; seq: number }
  marks: { campaign: string; seq: number; counts: string }
}

const SPACING = 500
const MARKS_AT_ONCE = 200

async function markLog(db: Kysely<Tables>, campaign: string): Promise<void> {
  const lastEvent = db.selectFrom('events').select('seq').where('campaign', '=', campaign).orderBy('seq', 'desc')
  const length = (await lastEvent.limit(1).executeTakeFirst())?.seq ?? 0
  const changes = Array.from({ length: Math.floor(length / SPACING) }, (): [string, number][] => [])
  const { rows } = await sql<{ place: number; viewer: string; own: number }>`
    select (seq - 1) / ${sql.lit(SPACING)} as place, viewer, max(own) as own
    from streams where campaign = ${campaign} group by 1, 2`.execute(db)
  for (const { place, viewer, own } of rows) changes[place]?.push([viewer, own])

  const counts = new Map<string, number>()
  const marks = changes.map((changed, place) => {
    for (const [viewer, own] of changed) counts.set(viewer, own)
    return {
      campaign,
      seq: (place + 1) * SPACING,
      counts: JSON.stringify([...counts].sort(([a], [b]) => (a < b ? -1 : 1))),
    }
  })
  while (marks.length > 0)
    await db
      .insertInto('marks')
      .values(marks.splice(0, MARKS_AT_ONCE))
      .onConflict((conflict) => conflict.doNothing())
      .execute()
}

/** The index of streams had a row for each event of each viewer. The marks are worked out from it, and replace it. */
export const marksForStreams: Migration = {
  async up(db: Kysely<Tables>) {
    await campaignTable(db as Kysely<unknown>, 'marks', ['seq'], { seq: 'integer', counts: 'text' })
      .ifNotExists()
      .execute()
    // On SQLite a crash may come between the last step and its record.
    if (!(await db.introspection.getTables()).some(({ name }) => name === 'streams')) return
    for (const { id } of await db.selectFrom('campaigns').select('id').execute()) await markLog(db, id)
    await db.schema.dropTable('streams').execute()
  },
}
