import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runSqlite } from '../../packages/store/test/sql.ts'
import { ServerProcess } from '../server-process.ts'
import { run } from './command-line.ts'
import { load } from './postgres-dump.ts'

/** Each puts a frozen file's content where a server that has yet to start will find it. */
const LOADERS = {
  db: (server, content) => writeFileSync(server.db, content),
  sql(server, content, postgres) {
    server.db = postgres().newDatabase()
    load(server.db, content)
  },
  async jsonl(server, content) {
    const file = join(server.folder, 'export.jsonl')
    writeFileSync(file, content)
    await run(server.program, 'restore', file, '--db', server.db)
  },
}

/** Today's server, not yet started, on a copy of a frozen file. `sql` runs statements on that copy. */
export async function reopen(name, content, postgres) {
  const server = new ServerProcess()
  await LOADERS[name.split('.').at(-1)](server, content, postgres)
  const sql = (text) => (name.endsWith('.sql') ? postgres().sql(server.db, text) : runSqlite(server.db, text))
  return { server, sql }
}
