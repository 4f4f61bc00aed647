import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { migrate } from '../../packages/store/src/migrations.ts'
import { connectPostgres } from '../../packages/store/src/postgres.ts'
import { connectSqlite } from '../../packages/store/src/sqlite.ts'
import { HAS_POSTGRES, usePostgres } from '../postgres.ts'
import { LEYLINE, leyline } from '../server-process.ts'
import { run } from './command-line.ts'
import { thaw } from './frozen.ts'
import { dump } from './postgres-dump.ts'

const postgres = usePostgres()
const folder = mkdtempSync(join(tmpdir(), 'leyline-newer-'))
afterAll(() => rmSync(folder, { recursive: true }))

const EXPORT = thaw('0.1.0', 'operator.jsonl').toString()
const FAR_FORMAT = 12
let files = 0

function newFile(content = '') {
  const path = join(folder, String(++files))
  writeFileSync(path, content)
  return path
}

const DATABASES = [
  { title: 'SQLite', create: newFile, connect: connectSqlite, read: (db) => readFileSync(db, 'base64') },
  { title: 'PostgreSQL', create: () => postgres().newDatabase(), connect: connectPostgres, read: dump },
]

/** What a newer release does to a database as it opens it. */
const NEWER = {
  'a table': ({ db }) =>
    db.insertInto('kysely_migration').values({ name: '999-new', timestamp: new Date().toISOString() }).execute(),
  'a format of events': ({ db, binary }) => migrate(db, binary, FAR_FORMAT),
}

for (const { title, create, connect, read } of DATABASES)
  describe.skipIf(title === 'PostgreSQL' && !HAS_POSTGRES)(title, () => {
    async function migrated(work) {
      const db = create()
      const connection = connect(db)
      await migrate(connection.db, connection.binary)
      const result = await work(connection).finally(connection.close)
      return { db, result }
    }

    test.each(Object.keys(NEWER))(
      'a database is refused, and left as it was, once a newer release has added %s',
      async (addition) => {
        const { db } = await migrated(NEWER[addition])
        const before = read(db)
        for (const command of [
          ['serve', '--port', '0'],
          ['restore', newFile(EXPORT)],
        ])
          await expect(run(LEYLINE, ...command, '--db', db)).rejects.toMatchObject({
            code: 1,
            stderr: expect.stringMatching(
              /^leyline: Cannot open .*: It was written by a newer release of Leyline\. Upgrade/,
            ),
          })
        expect(read(db)).toBe(before)
      },
    )

    test('every migration that 0.1.0 does not know says so in its name, which 0.1.0 prints', async () => {
      const { result } = await migrated(async ({ db, binary }) => {
        await migrate(db, binary, FAR_FORMAT)
        await migrate(db, binary, FAR_FORMAT + 1)
        return db.selectFrom('kysely_migration').select('name').orderBy('name').execute()
      })
      const names = result.map(({ name }) => name)
      expect(names.filter((name) => !name.includes('newer release'))).toEqual(['001-log', '002-clock', '003-notices'])
      expect(names).toContain(`event-format-${FAR_FORMAT + 1} (from a newer release of Leyline)`)
    })
  })

test('an export of a newer format is refused', () => {
  const db = newFile()
  const { status, stderr } = leyline('restore', newFile(EXPORT.replace('"format":1', '"format":99')), '--db', db)
  expect(stderr).toBe(
    'leyline: The file is of format 99, from a newer release of Leyline. Upgrade this one to restore it. Nothing was restored.\n',
  )
  expect([status, readFileSync(db, 'utf8')]).toEqual([1, ''])
})
