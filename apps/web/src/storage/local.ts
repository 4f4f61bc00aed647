import { SvelteMap } from 'svelte/reactivity'
import { unwrap, wrap, type Contents, type Reading } from './format.ts'
import { asideKeyFor, reportUnreadable } from './unreadable.ts'

const PREFIX = 'leyline/'

/** Release 0.1.0 stored one value, the field screen's last address, as text that is not JSON. */
const BARE_TEXT = /^campaign=/

function decode<T>(text: string, contents: Contents<T>): Reading<T> {
  try {
    return unwrap(BARE_TEXT.test(text) ? text : JSON.parse(text), contents)
  } catch {
    return { flaw: 'damaged' }
  }
}

function setAsideIfUnreadable(name: string, contents: Contents<unknown>): void {
  const text = localStorage.getItem(PREFIX + name)
  if (text === null || 'value' in decode(text, contents)) return
  localStorage.setItem(asideKeyFor(name), text)
  remove(name)
}

/** Undefined if nothing is stored, or nothing that this release can read. */
export function read<T>(name: string, contents: Contents<T>): T | undefined {
  const text = localStorage.getItem(PREFIX + name)
  if (text === null) return undefined
  const reading = decode(text, contents)
  if ('value' in reading) return reading.value
  reportUnreadable(name, reading.flaw, () => setAsideIfUnreadable(name, contents))
  return undefined
}

/** All that can be read under names that begin alike. */
export function readAll<T>(beginning: string, contents: Contents<T>): T[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX + beginning))
    .map((key) => read(key.slice(PREFIX.length), contents))
    .filter((value) => value !== undefined)
}

export function write<T>(name: string, contents: Contents<T>, value: T): void {
  setAsideIfUnreadable(name, contents)
  localStorage.setItem(PREFIX + name, JSON.stringify(wrap(value)))
}

export function remove(name: string): void {
  localStorage.removeItem(PREFIX + name)
}

/** What this page has written, shared by all who store something under the same name. */
const written = new SvelteMap<string, unknown>()

/** A reactive value that outlives a reload of the page, so that nothing typed is lost. */
export class StoredValue<T> {
  readonly #name: string
  readonly #contents: Contents<T>
  readonly #found: T

  constructor(name: string, contents: Contents<T>, initial: T) {
    this.#name = name
    this.#contents = contents
    this.#found = read(name, contents) ?? initial
  }

  get value(): T {
    return written.has(this.#name) ? (written.get(this.#name) as T) : this.#found
  }

  set value(value: T) {
    written.set(this.#name, value)
    write(this.#name, this.#contents, value)
  }
}
