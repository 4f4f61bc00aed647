import { SvelteMap } from 'svelte/reactivity'

/** What this page has written, shared by all who keep something under the same key. */
const written = new SvelteMap<string, unknown>()

/** A value that outlives a reload of the page, so that nothing typed is lost. */
export class StoredValue<T> {
  readonly #key: string
  readonly #found: T

  constructor(key: string, initial: T) {
    this.#key = `leyline/${key}`
    const stored = localStorage.getItem(this.#key)
    this.#found = stored === null ? initial : (JSON.parse(stored) as T)
  }

  get value(): T {
    return written.has(this.#key) ? (written.get(this.#key) as T) : this.#found
  }

  set value(value: T) {
    written.set(this.#key, value)
    localStorage.setItem(this.#key, JSON.stringify(value))
  }
}
