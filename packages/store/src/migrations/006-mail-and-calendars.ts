import type { Kysely, Migration } from 'kysely'
import { campaignTable } from '../campaign-table.ts'
import type { Database } from '../schema.ts'
import { newSecret } from '../secrets.ts'

const COLUMNS = { secret: 'text', relay_error: 'text', confirmed: 'integer' } as const

/** SQLite runs it outside a transaction, so each step may be repeated after a crash. */
export const mailAndCalendars: Migration = {
  async up(db: Database) {
    const tables = await db.introspection.getTables()
    // Only PostgreSQL names a schema, and there a table of this name may be another server's.
    const { columns = [] } = tables.find(({ name, schema }) => name === 'channels' && !schema) ?? {}
    for (const [name, type] of Object.entries(COLUMNS)) {
      if (columns.some((column) => column.name === name)) continue
      await db.schema
        .alterTable('channels')
        // The addresses that are there already stay in use.
        .addColumn(name, type, (column) => (name === 'confirmed' ? column.notNull().defaultTo(1) : column))
        .execute()
    }
    for (const { id } of await db.selectFrom('channels').select('id').where('kind', '=', 'email').execute())
      await db.updateTable('channels').set({ secret: newSecret() }).where('id', '=', id).execute()
    await db.schema.createIndex('channels_secret').ifNotExists().on('channels').column('secret').execute()

    await campaignTable(db as Kysely<unknown>, 'calendars', ['seat'], { seat: 'text', link: 'text', secret: 'text' })
      .addUniqueConstraint('calendars_link', ['link'])
      .addUniqueConstraint('calendars_secret', ['secret'])
      .ifNotExists()
      .execute()
  },
}
