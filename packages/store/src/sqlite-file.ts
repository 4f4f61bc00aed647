import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import type * as Library from '@photostructure/sqlite'

/** `node:sqlite`, packaged for Node 20 too. Its binaries are in the package, so installing it runs no script. */
const LIBRARY = '@photostructure/sqlite'

/** How long a write waits for another process to finish its own. */
export const PATIENCE_MS = 5000

export type SqliteFile = Library.DatabaseSyncInstance

/** It is loaded when first needed, so that PostgreSQL and the commands with no database work without it. */
export function sqliteLibrary(): typeof Library {
  try {
    return createRequire(import.meta.url)(LIBRARY) as typeof Library
  } catch (cause) {
    const folder = fileURLToPath(new URL('..', import.meta.url))
    throw new Error(
      `SQLite's driver does not load on this system (${process.platform}, ${process.arch}, Node ${process.version}). ` +
        `To compile it, install Python, make and a C++ compiler, and in ${folder} run: ` +
        `npm explore ${LIBRARY} -- npm run install\nThe cause: ${(cause as Error).message.trim().split('\n')[0]}`,
      { cause },
    )
  }
}

/** Makes the file if need be. While another process writes, a write to it blocks this thread for `PATIENCE_MS`. */
export function openSqliteFile(path: string): SqliteFile {
  return new (sqliteLibrary().DatabaseSync)(path, { timeout: PATIENCE_MS, enableForeignKeyConstraints: true })
}

/** Whether another process is writing. The library gives only some of these errors a code. */
export function isBusy(error: unknown): boolean {
  return error instanceof Error && error.message === 'database is locked'
}
