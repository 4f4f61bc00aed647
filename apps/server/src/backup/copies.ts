import { chmod, mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { copySqlite, type Store } from '@leyline/store'
import { exportCampaign } from './export.ts'

/** What `write` makes takes its name only once it is whole, and nobody else can read it meanwhile. */
async function whole(path: string, write: (partial: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(`${resolve(path)}.partial-`)
  try {
    const partial = join(folder, 'copy')
    await write(partial)
    await rename(partial, path)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** Copies a SQLite file as it is at one moment. */
export function copyDatabase(file: string, path: string): Promise<void> {
  return whole(path, async (partial) => {
    await copySqlite(file, partial)
    await chmod(partial, 0o600)
  })
}

/** Makes a folder with an export of each campaign, named by its id. */
export function copyEachCampaign(store: Store, path: string, now: () => number): Promise<void> {
  return whole(path, async (partial) => {
    await mkdir(partial, { mode: 0o700 })
    for (const record of await store.campaigns.list()) {
      const file = await open(join(partial, `${record.id}.jsonl`), 'ax', 0o600)
      try {
        await exportCampaign(store, record, { reader: 'operator', at: now(), write: (text) => file.appendFile(text) })
        await file.sync()
      } finally {
        await file.close()
      }
    }
  })
}
