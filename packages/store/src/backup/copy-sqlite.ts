import { openSqliteFile, sqliteLibrary } from '../sqlite-file.ts'

/** A copy made in several steps begins again whenever anyone writes. */
const ALL_PAGES = -1

/** Copies a SQLite database as of one moment, on another thread. It neither stops writers nor migrates the tables. */
export async function copySqlite(from: string, to: string): Promise<void> {
  const file = openSqliteFile(from)
  try {
    // Unlike the copying, this says plainly if the file is no database.
    file.exec('pragma schema_version')
    await sqliteLibrary().backup(file, to, { rate: ALL_PAGES })
  } finally {
    file.close()
  }
}
