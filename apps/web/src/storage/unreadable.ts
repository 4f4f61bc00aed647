import { SvelteMap } from 'svelte/reactivity'
import type { Flaw } from './format.ts'

/** What this page has found stored and could not read, by key, with the means to move each out of the way. */
export const unreadable = new SvelteMap<string, { readonly flaw: Flaw; readonly setAside: () => unknown }>()

export function reportUnreadable(key: string, flaw: Flaw, setAside: () => unknown): void {
  // Storage is read while the page is drawn, when no state may change.
  queueMicrotask(() => unreadable.set(key, { flaw, setAside }))
}

/** Where an unreadable value goes once its key is wanted for another. */
export function asideKeyFor(key: string): string {
  return `leyline/unreadable/${Date.now()}/${key}`
}
