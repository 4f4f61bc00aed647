import { EVENT_FORMAT } from '@leyline/events'
import { DEFAULT_MIGRATION_TABLE, Migrator, sql, type CreateTableBuilder, type Kysely, type Migration } from 'kysely'
import { campaignTable, type BinaryType } from './campaign-table.ts'
import { accountsMigration } from './migrations/005-accounts.ts'
import { mailAndCalendars } from './migrations/006-mail-and-calendars.ts'
import { archivedCampaigns } from './migrations/007-archived-campaigns.ts'
import { blocksAndCheckpoints } from './migrations/008-blocks-and-checkpoints.ts'
import { marksForStreams } from './migrations/009-marks.ts'
import { commandsById } from './migrations/010-commands-by-id.ts'
import { recruitingMigration } from './recruiting/tables.ts'
import type { Database, Schema } from './schema.ts'

/** They run in the order of their names. A released one is never changed. */
function tableMigrations(binary: BinaryType): Record<string, Migration> {
  // SQLite would keep these small rows twice, in the table and in its key, and write both on every commit.
  const keyOnly = binary === 'blob' ? sql`without rowid` : sql``
  return {
    '001-log': {
      async up(db: Kysely<unknown>) {
        const tables = [
          db.schema
            .createTable('campaigns')
            .addColumn('id', 'text', (column) => column.primaryKey())
            .addColumn('name', 'text', (column) => column.notNull())
            .addColumn('secret', 'text', (column) => column.notNull())
            .addColumn('created_at', 'text', (column) => column.notNull()),
          campaignTable(db, 'events', ['seq'], {
            seq: 'integer',
            format: 'integer',
            at: 'text',
            audience: 'text',
            size: 'integer',
            body: 'text',
          }),
          campaignTable(db, 'streams', ['viewer', 'n'], {
            viewer: 'text',
            n: 'integer',
            own: 'integer',
            seq: 'integer',
          }).modifyEnd(keyOnly),
          campaignTable(db, 'commands', ['seat', 'id'], { seat: 'text', id: 'text' }).modifyEnd(keyOnly),
          campaignTable(db, 'snapshots', ['viewer'], {
            viewer: 'text',
            n: 'integer',
            format: 'integer',
            hash: 'text',
            body: 'text',
          }),
          campaignTable(db, 'links', ['seat'], { seat: 'text', hash: 'text' })
            .addColumn('used_at', 'text')
            .addUniqueConstraint('links_hash', ['hash']),
          db.schema.createTable('host_links').addColumn('hash', 'text', (column) => column.primaryKey()),
          campaignTable(db, 'map_images', [], {
            version: 'text',
            type: 'text',
            width: 'double precision',
            height: 'double precision',
            bytes: binary,
          }),
        ]
        // Kysely leaves SQLite's migrations outside a transaction, where a crash would leave half a schema.
        for (const table of tables) await table.ifNotExists().execute()
      },
    },
    '002-clock': {
      async up(db: Kysely<Pick<Schema, 'heartbeat'>>) {
        const time = (table: CreateTableBuilder<string, string>, name: string): typeof table =>
          table.addColumn(name, 'double precision', (column) => column.notNull())
        const tables = [
          campaignTable(db as Kysely<unknown>, 'alarms', [], { at: 'double precision' }),
          time(db.schema.createTable('heartbeat'), 'at'),
          time(time(db.schema.createTable('outages'), 'began'), 'ended'),
        ]
        for (const table of tables) await table.ifNotExists().execute()
        await db.schema.createIndex('alarms_at').ifNotExists().on('alarms').column('at').execute()
        await db.deleteFrom('heartbeat').execute()
        await db.insertInto('heartbeat').values({ at: Date.now() }).execute()
      },
    },
    '003-notices': {
      async up(db: Kysely<unknown>) {
        const channels = campaignTable(db, 'channels', ['id'], {
          id: 'text',
          seat: 'text',
          link: 'text',
          kind: 'text',
          address: 'text',
          occasions: 'text',
          time_zone: 'text',
          rests_until: 'double precision',
          failures: 'integer',
          halted: 'integer',
        })
          .addColumn('claim', 'text')
          .addColumn('error', 'text')
          .addUniqueConstraint('channels_id', ['id'])
          .addUniqueConstraint('channels_link', ['link', 'kind'])
        // It has no foreign key, so that removing a channel can never fail the commit that is writing to it.
        const outbox = db.schema
          .createTable('outbox')
          .addColumn('channel', 'text')
          .addColumn('seq', 'integer')
          .addColumn('place', 'integer')
          .addColumn('id', 'text', (column) => column.notNull())
          .addColumn('at', 'double precision', (column) => column.notNull())
          .addColumn('body', 'text', (column) => column.notNull())
          .addPrimaryKeyConstraint('outbox_key', ['channel', 'seq', 'place'])
        for (const table of [channels, outbox]) await table.ifNotExists().execute()
      },
    },
    '004-recruiting': recruitingMigration,
    '005-accounts': accountsMigration(binary === 'bytea'),
    '006-mail-and-calendars': mailAndCalendars,
    '007-archived-campaigns': archivedCampaigns,
    '008-blocks-and-checkpoints': blocksAndCheckpoints(binary),
    '009-marks': marksForStreams,
    '010-commands-by-id': commandsById(binary),
  }
}

/** These change nothing. Their record tells an older release, as it opens the database, that there are events it cannot read. */
function formatMarks(latest: number): Record<string, Migration> {
  const formats = Array.from({ length: latest - 1 }, (_, place) => place + 2)
  return Object.fromEntries(formats.map((format) => [`event-format-${format}`, { up: () => Promise.resolve() }]))
}

/** Of a migration that it does not know, release 0.1.0 says only that it is missing, so the name must say the rest. */
function recordedName(name: string): string {
  return name <= '003-notices' ? name : `${name} (from a newer release of Leyline)`
}

/** None, if the record of migrations cannot be read either. */
async function recordedMigrations(db: Database): Promise<string[]> {
  const query = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`
  const { rows } = await query.execute(db).catch(() => ({ rows: [] }))
  return rows.map(({ name }) => name)
}

/** Brings the tables up to date. A database that a newer release has opened is refused, and left as it was. */
export async function migrate(db: Database, binary: BinaryType, eventFormat = EVENT_FORMAT): Promise<void> {
  const known = new Map(
    Object.entries({ ...tableMigrations(binary), ...formatMarks(eventFormat) }).map(([name, migration]) => [
      recordedName(name),
      migration,
    ]),
  )
  const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(known)) }
  // A new migration of the tables sorts before the marks that a database already has.
  const { error } = await new Migrator({ db, provider, allowUnorderedMigrations: true }).migrateToLatest()
  if (!error) return
  // Kysely runs no migration at all once it has found one that it does not know.
  if ((await recordedMigrations(db)).every((name) => known.has(name))) throw error
  throw new Error('It was written by a newer release of Leyline. Upgrade this one to open it', { cause: error })
}
