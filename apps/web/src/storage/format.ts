import { EVENT_FORMAT, upgrade, type StoredKind } from '@leyline/events'
import type { z } from 'zod'

/** Brings one record of the game from the format in which it was stored to today's. */
export type Upgrade = (kind: StoredKind, record: unknown) => unknown

/** What a key holds: a schema that upgrades the game's records within it, and checks the shape that the page needs. */
export type Contents<T> = (upgrade: Upgrade) => z.ZodType<T>

/** Why something stored cannot be used. */
export type Flaw = 'newer' | 'damaged'

export type Reading<T> = { readonly value: T } | { readonly flaw: Flaw }

/** A value as it is stored. */
export function wrap(value: unknown): { format: number; value: unknown } {
  return { format: EVENT_FORMAT, value }
}

/** Reads what any release stored. Release 0.1.0 stored bare values, which are of format 1. */
export function unwrap<T>(stored: unknown, contents: Contents<T>): Reading<T> {
  const isWrapped = typeof stored === 'object' && stored !== null && 'format' in stored
  const { format, value } = (isWrapped ? stored : { format: 1, value: stored }) as Record<string, unknown>
  if (typeof format !== 'number' || format < 1) return { flaw: 'damaged' }
  if (format > EVENT_FORMAT) return { flaw: 'newer' }
  try {
    return { value: contents((kind, record) => upgrade(kind, format, record)).parse(value) }
  } catch {
    return { flaw: 'damaged' }
  }
}
