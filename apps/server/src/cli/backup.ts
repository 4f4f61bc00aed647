import { accessSync, constants, existsSync, mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { copyDatabase } from '../backup/copies.ts'
import type { BackupPlan } from '../backup/scheduler.ts'
import { isUrl, requireDatabase } from './database.ts'
import { reasonOf } from './files.ts'
import { databaseOption, wholeNumber } from './options.ts'

const DAY_MS = 86_400_000
const UNITS = new Map(Object.entries({ s: 1000, m: 60_000, h: 3_600_000, d: DAY_MS }))

interface BackupFlags {
  readonly backupDir?: string
  readonly backupEvery: number
  readonly backupKeep: number
}

function interval(text: string): number {
  const length = Number(/^\d+(?=.$)/.exec(text)?.[0]) * (UNITS.get(text.slice(-1)) ?? NaN)
  if (length > 0 && length <= 365 * DAY_MS) return length
  throw new InvalidArgumentError('Give a whole number and s, m, h or d, such as 6h, up to 365d.')
}

export const BACKUP_OPTIONS = [
  new Option('--backup-dir <folder>', 'make backups in this folder, on a schedule').env('LEYLINE_BACKUP_DIR'),
  new Option('--backup-every <interval>', 'the time between backups, such as 6h')
    .env('LEYLINE_BACKUP_EVERY')
    .argParser(interval)
    .default(DAY_MS, '1d'),
  new Option('--backup-keep <count>', 'how many backups are kept')
    .env('LEYLINE_BACKUP_KEEP')
    .argParser(wholeNumber(1, 10_000))
    .default(14),
]

/** A host who asks for backups and would get none learns it now, and not on the day that one is needed. */
export function backupPlanOf(command: Command): BackupPlan | undefined {
  const { backupDir, backupEvery: every, backupKeep: keep } = command.opts<BackupFlags>()
  if (!backupDir) {
    if (['backupEvery', 'backupKeep'].every((name) => command.getOptionValueSource(name) === 'default'))
      return undefined
    throw new Error('--backup-every and --backup-keep need --backup-dir, the folder for the backups')
  }
  try {
    mkdirSync(backupDir, { recursive: true, mode: 0o700 })
    accessSync(backupDir, constants.W_OK)
  } catch (cause) {
    throw new Error(`Cannot keep backups in ${backupDir}: ${reasonOf(cause)}`, { cause })
  }
  return { folder: resolve(backupDir), every, keep }
}

async function backUp(path: string, { db }: { db: string }): Promise<void> {
  if (isUrl(db)) throw new Error('Back up PostgreSQL with pg_dump, or a campaign at a time with `leyline export`')
  requireDatabase(db)
  if (existsSync(path)) throw new Error(`${path} already exists, and a backup replaces nothing`)
  await copyDatabase(db, path).catch((cause: unknown) => {
    throw new Error(`Cannot back up ${db} to ${path}: ${reasonOf(cause)}`, { cause })
  })
  console.log(`Backed up ${db} to ${path}`)
}

export const backupCommand = new Command('backup')
  .description('copy a whole SQLite database, even while its server runs')
  .argument('<file>', 'the copy to make')
  .addOption(databaseOption())
  .action(backUp)
