import type { BackupStatus } from '@leyline/protocol'
import type { Store } from '@leyline/store'
import type { Logger } from 'pino'
import { messageOf } from '../errors.ts'
import { Repeating } from '../repeating.ts'
import { copyDatabase, copyEachCampaign } from './copies.ts'
import { isoTime } from './export.ts'
import { BackupFolder } from './folder.ts'

const LOOK_MS = 60_000
/** A failing disk is left alone for this long, unless backups are meant to be more frequent still. */
const RETRY_MS = 10 * 60_000

export interface BackupPlan {
  readonly folder: string
  /** In milliseconds. */
  readonly every: number
  readonly keep: number
}

/** Makes a backup whenever the newest in the folder is old enough, so restarts neither delay backups nor add to them. */
export class BackupScheduler {
  readonly #plan: BackupPlan
  readonly #folder: BackupFolder
  readonly #store: Store
  readonly #log: Logger
  readonly #now: () => number
  readonly #ticking: Repeating
  #failure: { readonly at: number; readonly message: string } | undefined

  constructor(plan: BackupPlan, store: Store, log: Logger, now: () => number) {
    this.#plan = plan
    this.#folder = new BackupFolder(plan.folder)
    this.#store = store
    this.#log = log
    this.#now = now
    this.#ticking = new Repeating(
      () => this.#tick(),
      (error) => {
        this.#failure = { at: now(), message: messageOf(error) }
        log.error({ err: error }, 'a scheduled backup failed')
      },
    )
  }

  start(): void {
    this.#ticking.start(Math.min(LOOK_MS, this.#plan.every / 4))
  }

  /** A backup that has begun is finished first. */
  stop(): Promise<void> {
    return this.#ticking.stop()
  }

  /** Resolves once any backup that was due is made. It never rejects. */
  tick(): Promise<void> {
    return this.#ticking.run()
  }

  async status(): Promise<BackupStatus> {
    const backups = await this.#folder.list().catch(() => [])
    const failure = this.#failure && { ...this.#failure, at: isoTime(this.#failure.at) }
    return { ...this.#plan, made: backups.map(({ at }) => isoTime(at)), failure: failure ?? null }
  }

  async #tick(): Promise<void> {
    if (this.#failure && this.#now() < this.#failure.at + Math.min(RETRY_MS, this.#plan.every)) return
    // Of several servers that share the folder, the first in line makes it.
    if (await this.#isDue()) await this.#store.peers.hold('backup', () => this.#backUp())
    this.#failure = undefined
  }

  /** An empty database is not copied: if it took the place of a lost one, its copies would push out the good ones. */
  async #isDue(): Promise<boolean> {
    const now = this.#now()
    const isRecent = ({ at }: { at: number }): boolean => Math.abs(now - at) < this.#plan.every
    return !(await this.#folder.list()).some(isRecent) && (await this.#store.campaigns.list()).length > 0
  }

  async #backUp(): Promise<void> {
    if (!(await this.#isDue())) return
    const [store, at] = [this.#store, this.#now()]
    const { file } = store
    await this.#folder.clearUnfinished()
    const path = this.#folder.pathFor(at, file === undefined ? '' : '.db')
    await (file === undefined ? copyEachCampaign(store, path, this.#now) : copyDatabase(file, path))
    this.#log.info({ path }, 'backed up')
    await this.#folder.prune(this.#plan.keep, path)
  }
}
