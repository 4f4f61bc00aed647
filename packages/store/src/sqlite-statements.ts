import type { StatementSyncInstance } from '@photostructure/sqlite'
import type { SqliteDatabase, SqliteStatement } from 'kysely'
import type { SqliteFile } from './sqlite-file.ts'

const MOST_STATEMENTS = 200
/** Longer statements list many rows, and are seldom the same twice. */
const LONGEST_KEPT_STATEMENT = 2000

/** The library would cut the text short there. PostgreSQL refuses it too. */
function withoutNul(parameters: readonly unknown[]): readonly unknown[] {
  if (parameters.some((value) => typeof value === 'string' && value.includes('\0')))
    throw new Error('Text with a NUL character cannot be stored')
  return parameters
}

function adapt(statement: StatementSyncInstance): SqliteStatement {
  const columns = statement.columns()
  const blobs = columns.filter(({ type }) => type?.toLowerCase() === 'blob').map(({ name }) => name)
  const all = (parameters: readonly unknown[]): unknown[] => {
    const rows = statement.all(...withoutNul(parameters)) as Record<string, unknown>[]
    for (const name of blobs)
      for (const row of rows) {
        const bytes = row[name]
        if (bytes instanceof Uint8Array) row[name] = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
      }
    return rows
  }
  return {
    reader: columns.length > 0,
    all,
    iterate: (parameters) => all(parameters).values(),
    run: (parameters) => statement.run(...withoutNul(parameters)),
  }
}

/** A file as Kysely wants it. Preparing a statement costs more than running it, so they are kept. */
export function statementsOf(file: SqliteFile): SqliteDatabase {
  const kept = new Map<string, SqliteStatement>()
  const prepare = (text: string): SqliteStatement => {
    const known = kept.get(text)
    if (known) return known
    const statement = adapt(file.prepare(text))
    if (kept.size === MOST_STATEMENTS) kept.clear()
    if (text.length <= LONGEST_KEPT_STATEMENT) kept.set(text, statement)
    return statement
  }
  return {
    // A full disk rolls back by itself, and to do so again would hide that cause behind another error.
    prepare: (text) => prepare(text === 'rollback' && !file.isTransaction ? 'select 1' : text),
    close() {
      try {
        // SQLite does this as it lets go of the file, but that waits until every statement has been collected.
        file.exec('pragma wal_checkpoint')
      } catch {
        // On a full disk the commits stay in the write-ahead log, where they are as safe.
      }
      file.close()
    },
  }
}
