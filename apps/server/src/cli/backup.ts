import { existsSync } from 'node:fs'
import { chmod, mkdtemp, rename, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { copySqlite } from '@leyline/store'
import { Command } from 'commander'
import { isUrl, requireDatabase } from './database.ts'
import { reasonOf } from './files.ts'
import { databaseOption } from './options.ts'

/** The copy takes its name only once it is whole. */
async function copy(db: string, path: string): Promise<void> {
  const folder = await mkdtemp(`${resolve(path)}.partial-`)
  try {
    const partial = join(folder, 'copy.db')
    await copySqlite(db, partial)
    await chmod(partial, 0o600)
    await rename(partial, path)
  } finally {
    await rm(folder, { recursive: true })
  }
}

async function backUp(path: string, { db }: { db: string }): Promise<void> {
  if (isUrl(db)) throw new Error('Back up PostgreSQL with pg_dump, or a campaign at a time with `leyline export`')
  requireDatabase(db)
  if (existsSync(path)) throw new Error(`${path} already exists, and a backup replaces nothing`)
  await copy(db, path).catch((cause: unknown) => {
    throw new Error(`Cannot back up ${db} to ${path}: ${reasonOf(cause)}`, { cause })
  })
  console.log(`Backed up ${db} to ${path}`)
}

export const backupCommand = new Command('backup')
  .description('copy a whole SQLite database, even while its server runs')
  .argument('<file>', 'the copy to make')
  .addOption(databaseOption())
  .action(backUp)
