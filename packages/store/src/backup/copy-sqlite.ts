import Sqlite from 'better-sqlite3'

/** Copies a SQLite database as of one moment into an empty file. It neither stops writers nor migrates the tables. */
export function copySqlite(from: string, to: string): void {
  const database = new Sqlite(from, { fileMustExist: true })
  try {
    database.pragma('synchronous = FULL')
    database.prepare('vacuum into ?').run(to)
  } finally {
    database.close()
  }
}
