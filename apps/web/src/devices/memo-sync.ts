import { ApiError } from '@leyline/client'
import { memoSchema, type Memo } from '@leyline/protocol'
import { isSame, type Viewer } from '@leyline/rules/kernel'
import { z } from 'zod'
import { NUMBER, plain, PLAN } from '../storage/contents.ts'
import { unwrap, wrap, type Contents } from '../storage/format.ts'
import { namesFrom, read, watchWrites, write } from '../storage/local.ts'
import { furthest, mergePlans, reconciled, type Merge } from './merging.ts'
import { DeviceApi } from './requests.ts'

/** Changes that come this close together are sent as one. */
const GATHER_MS = 300
/** How often a page in view looks for what other devices have written. */
const LOOK_MS = 30_000

const EMPTY: Memo = { revision: 0, body: '' }
const MEMO = plain(memoSchema)
const entriesSchema = z.record(z.string(), z.unknown())

/** A memo's values, each wrapped with its format, by the names under which a browser stores them. */
type Entries = z.output<typeof entriesSchema>

/** Brings one stored value into line with the server's, and gives the entry that the server should hold. */
type Reconcile = (name: string, base: unknown, theirs: unknown) => unknown

function reconciling<T>(contents: Contents<T>, merge: Merge<T>): Reconcile {
  const valueIn = (entry: unknown): T | undefined => {
    const reading = entry === undefined ? undefined : unwrap(entry, contents)
    return reading && 'value' in reading ? reading.value : undefined
  }
  return (name, base, entry) => {
    const [mine, theirs] = [read(name, contents), valueIn(entry)]
    // What a newer release has written is left for it.
    if (entry !== undefined && theirs === undefined) return entry
    const merged = reconciled(valueIn(base), mine ?? valueIn(base), theirs, merge)
    if (merged === undefined) return undefined
    if (!isSame(merged, mine)) write(name, contents, merged)
    return isSame(merged, theirs) ? entry : wrap(merged)
  }
}

/** What follows the seat from one device to the next, by the name that `campaign.stored` is given. */
const FOLLOWING: readonly (readonly [RegExp, Reconcile])[] = [
  [/,"(read\/.*|rewind-heeded)"]$/, reconciling(NUMBER, furthest)],
  [/,"plan"]$/, reconciling(PLAN, mergePlans)],
]

/** A program may have stored any text there. */
function entriesOf({ body }: Memo): Entries {
  try {
    return entriesSchema.parse(JSON.parse(body))
  } catch {
    return {}
  }
}

/**
 * Keeps a seat's unread marks and plans the same on all its devices. The page reads and writes only the browser's
 * storage, so it never waits for this, and what it writes during an outage is sent afterwards.
 */
export class MemoSync {
  readonly #api: DeviceApi
  readonly #prefix: string
  /** Where the memo is kept as this browser last agreed it with the server. */
  readonly #agreed: string
  readonly #stopped = new AbortController()
  #timer: number | undefined
  #working = Promise.resolve()

  constructor(campaign: { id: string; seat: Viewer }) {
    const seat = JSON.stringify([campaign.id, campaign.seat])
    this.#api = new DeviceApi(campaign)
    this.#prefix = `${seat.slice(0, -1)},`
    this.#agreed = `memo/${seat}`
    const { signal } = this.#stopped
    const stopWatching = watchWrites((name) => this.#reconcilerOf(name) && this.#syncIn(GATHER_MS))
    signal.addEventListener('abort', stopWatching)
    for (const type of ['focus', 'online', 'visibilitychange'])
      addEventListener(type, () => this.#sync(), { signal, capture: type !== 'focus' })
    this.#sync()
  }

  /** Sends what is still to be sent, and stops. */
  close(): void {
    this.#sync()
    this.#stopped.abort()
  }

  #reconcilerOf(name: string): Reconcile | undefined {
    return name.startsWith(this.#prefix) ? FOLLOWING.find(([ending]) => ending.test(name))?.[1] : undefined
  }

  #syncIn(ms: number): void {
    clearTimeout(this.#timer)
    this.#timer = window.setTimeout(() => this.#sync(), ms)
  }

  #sync(): void {
    if (this.#stopped.signal.aborted) return
    clearTimeout(this.#timer)
    if (!document.hidden) this.#syncIn(LOOK_MS)
    this.#working = this.#working
      .then(() => this.#exchange())
      .catch((error: unknown) => {
        if (!(error instanceof ApiError)) return
        if (error.code === 'overtaken') this.#syncIn(GATHER_MS)
        // A seat that is only lent has no memo.
        if (error.code === 'forbidden') this.#stopped.abort()
      })
  }

  async #exchange(): Promise<void> {
    const before = read(this.#agreed, MEMO)
    const theirs = await this.#api.readMemo()
    if (!isSame(before, read(this.#agreed, MEMO))) return this.#exchange()
    // A memo that has gone backwards is that of a new link, or of a restored database. Nothing was agreed with it.
    const base = entriesOf(before && before.revision <= theirs.revision ? before : EMPTY)
    const stored = entriesOf(theirs)
    const merged = { ...stored }
    for (const name of new Set([...Object.keys(stored), ...namesFrom(this.#prefix)])) {
      const reconcile = this.#reconcilerOf(name)
      if (reconcile) merged[name] = reconcile(name, base[name], stored[name])
    }
    if (!isSame(before ?? EMPTY, theirs)) write(this.#agreed, MEMO, theirs)
    if (isSame(merged, stored)) return
    const body = JSON.stringify(merged)
    await this.#api.writeMemo({ revision: theirs.revision, body })
    if (isSame(theirs, read(this.#agreed, MEMO) ?? EMPTY))
      write(this.#agreed, MEMO, { revision: theirs.revision + 1, body })
  }
}
