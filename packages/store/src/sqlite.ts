import Sqlite from 'better-sqlite3'
import { Kysely, SqliteDialect } from 'kysely'
import type { Connection } from './connection.ts'
import { NO_PEERS } from './peers.ts'
import type { Schema } from './schema.ts'

const MOST_STATEMENTS = 200
/** Longer statements list many rows, and are seldom the same twice. */
const LONGEST_KEPT_STATEMENT = 2000

/** Preparing a statement costs more than running it, and Kysely would do it every time. */
function preparer(database: Sqlite.Database): (text: string) => Sqlite.Statement {
  const kept = new Map<string, Sqlite.Statement>()
  return (text) => {
    const known = kept.get(text)
    if (known && !known.busy) return known
    const statement = database.prepare(text)
    if (kept.size === MOST_STATEMENTS) kept.clear()
    if (text.length <= LONGEST_KEPT_STATEMENT) kept.set(text, statement)
    return statement
  }
}

export function connectSqlite(file: string): Connection {
  const sqlite = new Sqlite(file)
  sqlite.pragma('journal_mode = WAL')
  sqlite.pragma('synchronous = FULL')
  sqlite.pragma('foreign_keys = ON')
  const prepare = preparer(sqlite)
  const database = {
    // A full disk rolls back by itself, and to do so again would hide that cause behind another error.
    prepare: (text: string) => prepare(text === 'rollback' && !sqlite.inTransaction ? 'select 1' : text),
    close: () => sqlite.close(),
  }
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) })
  return { db, peers: NO_PEERS, binary: 'blob', hasOneWriter: true, close: () => db.destroy() }
}
