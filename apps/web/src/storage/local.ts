import { SvelteMap } from 'svelte/reactivity'
import { browserStorage } from './forgiving.ts'
import { unwrap, wrap, type Contents, type Reading } from './format.ts'
import { asideKeyFor, reportUnreadable } from './unreadable.ts'

const PREFIX = 'leyline/'

/** Release 0.1.0 stored one value, the field screen's last address, as text that is not JSON. */
const BARE_TEXT = /^campaign=/

/** The text under each name that has changed since the page loaded, here or in another tab. Null is none. */
const changed = new SvelteMap<string, string | null>()
const watchers = new Set<(name: string) => void>()
const writeWatchers = new Set<(name: string) => void>()

globalThis.addEventListener?.('storage', ({ key }) => {
  if (!key?.startsWith(PREFIX)) return
  browserStorage.forget(key)
  changed.set(key.slice(PREFIX.length), browserStorage.get(key))
  for (const watcher of watchers) watcher(key.slice(PREFIX.length))
})

/** Calls back with each name that another tab changes. Returns the way to stop. */
export function watch(watcher: (name: string) => void): () => void {
  watchers.add(watcher)
  return () => watchers.delete(watcher)
}

/** As `watch`, for the names that this tab changes. */
export function watchWrites(watcher: (name: string) => void): () => void {
  writeWatchers.add(watcher)
  return () => writeWatchers.delete(watcher)
}

function textOf(name: string): string | null {
  return changed.has(name) ? (changed.get(name) ?? null) : browserStorage.get(PREFIX + name)
}

function setText(name: string, text: string | null): void {
  changed.set(name, text)
  browserStorage.set(PREFIX + name, text)
  for (const watcher of writeWatchers) watcher(name)
}

function encode(value: unknown): string {
  return JSON.stringify(wrap(value))
}

function decode<T>(text: string, contents: Contents<T>): Reading<T> {
  try {
    return unwrap(BARE_TEXT.test(text) ? text : JSON.parse(text), contents)
  } catch {
    return { flaw: 'damaged' }
  }
}

function setAsideIfUnreadable(name: string, contents: Contents<unknown>): void {
  const text = browserStorage.get(PREFIX + name)
  if (text === null || 'value' in decode(text, contents)) return
  // Removed first, to make room for its copy.
  remove(name)
  browserStorage.set(asideKeyFor(name), text)
}

/** Undefined if nothing is stored, or nothing that this release can read. */
export function read<T>(name: string, contents: Contents<T>): T | undefined {
  const text = textOf(name)
  if (text === null) return undefined
  const reading = decode(text, contents)
  if ('value' in reading) return reading.value
  reportUnreadable(name, reading.flaw, () => setAsideIfUnreadable(name, contents))
  return undefined
}

/** The names in use that begin alike. */
export function namesFrom(beginning: string): string[] {
  return browserStorage
    .keys()
    .filter((key) => key.startsWith(PREFIX + beginning))
    .map((key) => key.slice(PREFIX.length))
}

/** All that can be read under names that begin alike, by name. */
export function readAll<T>(beginning: string, contents: Contents<T>): Map<string, T> {
  return new Map(
    namesFrom(beginning).flatMap((name) => {
      const value = read(name, contents)
      return value === undefined ? [] : [[name, value] as const]
    }),
  )
}

export function write<T>(name: string, contents: Contents<T>, value: T): void {
  setAsideIfUnreadable(name, contents)
  setText(name, encode(value))
}

export function remove(name: string): void {
  setText(name, null)
}

/** What a form held, just as it was stored, and what the form holds when it is blank. */
export interface TakenDraft {
  readonly name: string
  readonly text: string
  readonly blank: string
}

/** Returns a draft to its form, unless something else has been written there since and `force` is false. */
export function putBack({ name, text, blank }: TakenDraft, force = false): boolean {
  if (!force && (textOf(name) ?? blank) !== blank) return false
  setText(name, text)
  return true
}

/** A reactive value that outlives a reload, and is the same in every tab, so that nothing typed is lost. */
export class StoredValue<T> {
  readonly #name: string
  readonly #contents: Contents<T>
  readonly #initial: T
  #latest: { readonly text: string | null; readonly value: T }

  constructor(name: string, contents: Contents<T>, initial: T) {
    this.#name = name
    this.#contents = contents
    this.#initial = initial
    this.#latest = { text: null, value: initial }
  }

  get value(): T {
    const text = textOf(this.#name)
    if (text !== this.#latest.text) this.#latest = { text, value: read(this.#name, this.#contents) ?? this.#initial }
    return this.#latest.value
  }

  set value(value: T) {
    this.#latest = { text: encode(value), value }
    write(this.#name, this.#contents, value)
  }

  /** What it holds, for `putBack`. */
  get draft(): TakenDraft {
    return { name: this.#name, text: encode(this.value), blank: encode(this.#initial) }
  }

  clear(): void {
    this.value = this.#initial
  }
}
