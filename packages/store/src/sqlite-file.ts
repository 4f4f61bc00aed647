import { createRequire } from 'node:module'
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
    const system = `${process.platform}, ${process.arch}, Node ${process.version}`
    const lines = [
      `SQLite's driver does not load on this system (${system}): ${(cause as Error).message.trim().split('\n')[0]}`,
      'To compile it, get Python, make and a C++ compiler, and install Leyline again with its script allowed:',
      `  npm install --global --allow-scripts=${LIBRARY} ./leyline-*.tgz`,
      `Or, in a project's folder: npm install-scripts approve ${LIBRARY} && npm rebuild`,
    ]
    throw new Error(lines.join('\n'), { cause })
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
