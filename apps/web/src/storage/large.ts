import { del, get, keys, set } from 'idb-keyval'
import { unwrap, wrap, type Contents } from './format.ts'
import { asideKeyFor, reportUnreadable } from './unreadable.ts'

/** The names in IndexedDB that begin alike. */
export async function largeNames(beginning: string): Promise<string[]> {
  const names = (await keys()).map((key) => String(key).replace(/^leyline\//, ''))
  return names.filter((name) => name.startsWith(beginning))
}

/** A value in IndexedDB, which holds files, and more than `localStorage` would. */
export class LargeStoredValue<T> {
  readonly #name: string
  readonly #key: string
  readonly #contents: Contents<T>
  /** What the last reading found and could not use. A write waits for it, so as not to destroy it. */
  #unreadable: Promise<unknown> = Promise.resolve()

  constructor(name: string, contents: Contents<T>) {
    this.#name = name
    this.#key = `leyline/${name}`
    this.#contents = contents
  }

  /** Null if nothing is stored, or nothing that this release can read. */
  async read(): Promise<T | null> {
    const found = get<unknown>(this.#key).then((stored) => ({
      stored,
      reading: stored === undefined ? { value: null } : unwrap(stored, this.#contents),
    }))
    this.#unreadable = found.then(
      ({ stored, reading }) => ('flaw' in reading ? stored : undefined),
      () => undefined,
    )
    const { reading } = await found
    if ('value' in reading) return reading.value
    reportUnreadable(this.#name, reading.flaw, () => this.#setAside())
    return null
  }

  /** Null removes it. */
  async write(value: T | null): Promise<void> {
    await this.#setAside()
    await (value === null ? del(this.#key) : set(this.#key, wrap(value)))
  }

  #setAside(): Promise<unknown> {
    return (this.#unreadable = this.#unreadable.then(async (stored) => {
      if (stored === undefined) return
      await set(asideKeyFor(this.#name), stored)
      await del(this.#key)
    }))
  }
}
