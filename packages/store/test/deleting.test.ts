import { sql } from 'kysely'
import { expect, onTestFinished, test } from 'vitest'
import { Campaigns } from '../src/campaigns.ts'
import { migrate } from '../src/migrations.ts'
import { connectSqlite } from '../src/sqlite.ts'

/** These hold nothing of any campaign. Every other table must lead to `campaigns` by foreign keys that cascade. */
const SERVERS_OWN = [
  ...['heartbeat', 'outages', 'host_links', 'kysely_migration', 'kysely_migration_lock'],
  ...['accounts', 'account_sessions', 'account_logins', 'account_challenges', 'passkeys', 'signing_secret'],
]

/** Ids that a column of any type can hold. */
const [DOOMED, SPARED] = ['1', '2']

/** The one table that is swept instead. Its migration says why. */
const SWEPT = { outbox: [{ table: 'channels', from: 'channel', to: 'id', on_delete: 'CASCADE' }] }

/** Every table that the migrations make, whoever wrote them. They are the same on PostgreSQL. */
async function migratedTables() {
  const { db, binary, close } = connectSqlite(':memory:')
  onTestFinished(close)
  await migrate(db, binary)
  const rowsOf = async (query) => (await query.execute(db)).rows
  const tables = new Map()
  for (const { name } of await rowsOf(sql`select name from sqlite_master where type = 'table'`)) {
    const columns = await rowsOf(sql`select name, type from pragma_table_info(${name})`)
    tables.set(name, {
      columns,
      keys: SWEPT[name] ?? (await rowsOf(sql`select * from pragma_foreign_key_list(${name})`)),
    })
  }
  const cascades = (name) =>
    name === 'campaigns' || tables.get(name).keys.some((key) => key.on_delete === 'CASCADE' && cascades(key.table))
  return { db, rowsOf, tables, cascades }
}

test('every table goes with its campaign, or is the server’s own and names no campaign', async () => {
  const { tables, cascades } = await migratedTables()
  expect([...tables.keys()].filter((name) => !cascades(name)).sort()).toEqual(SERVERS_OWN.toSorted())
  for (const name of SERVERS_OWN)
    expect(tables.get(name).columns.filter((column) => /campaign|seat/.test(column.name))).toEqual([])
})

test('deleting a campaign takes its row from every table, and leaves another’s', async () => {
  const { db, rowsOf, tables, cascades } = await migratedTables()
  const names = [...tables.keys()].filter((name) => !name.startsWith('kysely'))
  // Each column of a row holds the same value, so every foreign key finds its parent.
  await db.transaction().execute(async (transaction) => {
    await sql`pragma defer_foreign_keys = on`.execute(transaction)
    for (const name of names)
      for (const id of [DOOMED, SPARED])
        await transaction
          .insertInto(name)
          .values(Object.fromEntries(tables.get(name).columns.map((column) => [column.name, id])))
          .execute()
  })

  expect(await new Campaigns(db).delete(DOOMED)).toBe(true)
  for (const name of names.filter(cascades)) {
    const rows = await rowsOf(sql`select * from ${sql.table(name)}`)
    expect([name, ...new Set(rows.flatMap(Object.values).map(String))]).toEqual([name, SPARED])
  }
})
