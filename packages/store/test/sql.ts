import { openSqliteFile } from '../src/sqlite-file.ts'

/** Runs any number of statements behind the back of whoever has the file open. */
export function runSqlite(path, text) {
  const file = openSqliteFile(path)
  file.exec(text)
  file.close()
}

/** Runs one statement in the same way. It returns the rows, or else `{ changes }`. */
export function querySqlite(path, text) {
  const file = openSqliteFile(path)
  const statement = file.prepare(text)
  const result = statement.columns().length > 0 ? statement.all().map((row) => ({ ...row })) : statement.run()
  file.close()
  return result
}
