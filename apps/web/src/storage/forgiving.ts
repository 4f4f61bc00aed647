import { SvelteSet } from 'svelte/reactivity'

/** The keys that the browser would not store, since its storage is full or blocked. Their values live in this page alone. */
export const unsaved = new SvelteSet<string>()

type Area = 'localStorage' | 'sessionStorage'

/** Where storage is blocked, even naming it throws. */
function attempt<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(globalThis[area])
  } catch {
    return undefined
  }
}

/** One of the browser's two stores of text. It never throws, and remembers for the page whatever is refused. */
class ForgivingStorage {
  readonly #area: Area
  readonly #refused = new Map<string, string>()

  constructor(area: Area) {
    this.#area = area
  }

  keys(): string[] {
    return [...new Set([...(attempt(this.#area, Object.keys) ?? []), ...this.#refused.keys()])]
  }

  get(key: string): string | null {
    return this.#refused.get(key) ?? attempt(this.#area, (storage) => storage.getItem(key)) ?? null
  }

  /** Null removes it. */
  set(key: string, text: string | null): void {
    const isStored = attempt(this.#area, (storage) => {
      if (text === null) storage.removeItem(key)
      else storage.setItem(key, text)
      return true
    })
    if (isStored || text === null) return this.forget(key)
    this.#refused.set(key, text)
    // Storage may be written while the page is drawn, when no state may change.
    queueMicrotask(() => unsaved.add(key))
  }

  /** Lets what the browser has under a key count again. */
  forget(key: string): void {
    if (this.#refused.delete(key)) queueMicrotask(() => unsaved.delete(key))
  }
}

export const browserStorage = new ForgivingStorage('localStorage')
export const tabStorage = new ForgivingStorage('sessionStorage')
