import { mkdir, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { isoTime } from './export.ts'

/** A time in UTC, with no colons, which Windows forbids in a name. */
const BACKUP = /^leyline-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z(?:\.db)?$/
const UNFINISHED = /^leyline-[\dTZ-]+(?:\.db)?\.partial-\w+$/
/** One that was written to more lately may be another server's work in hand. */
const ABANDONED_MS = 3_600_000

interface Backup {
  readonly path: string
  readonly at: number
}

/** Where scheduled backups are kept. Whatever else is in it, under any other name, is left alone. */
export class BackupFolder {
  readonly #path: string

  constructor(path: string) {
    this.#path = path
  }

  pathFor(at: number, extension: string): string {
    return join(this.#path, `leyline-${isoTime(at).replace(/:|\.\d+/g, '')}${extension}`)
  }

  /** The newest first. It makes the folder if need be. */
  async list(): Promise<Backup[]> {
    await mkdir(this.#path, { recursive: true, mode: 0o700 })
    return (await readdir(this.#path))
      .filter((name) => BACKUP.test(name))
      .map((name) => ({ path: join(this.#path, name), at: Date.parse(name.replace(BACKUP, '$1:$2:$3Z')) }))
      .filter(({ at }) => !Number.isNaN(at))
      .sort((a, b) => b.at - a.at)
  }

  /** The latest is among those kept, even if a wrong clock has dated others after it. */
  async prune(keep: number, latest: string): Promise<void> {
    const others = (await this.list()).filter(({ path }) => path !== latest)
    for (const { path } of others.slice(keep - 1)) await rm(path, { recursive: true, force: true })
  }

  /** Removes what a killed server left half written. */
  async clearUnfinished(): Promise<void> {
    for (const name of (await readdir(this.#path)).filter((name) => UNFINISHED.test(name))) {
      const path = join(this.#path, name)
      if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path, { recursive: true, force: true })
    }
  }
}
