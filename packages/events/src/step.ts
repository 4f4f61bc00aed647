import type { Kind } from './parts.ts'

/** A record or an event of some earlier format, of which today's types say nothing. */
export type Stored = Readonly<Record<string, unknown>>

/**
 * How each kind that changed goes from one format to the next. A value's parts have been converted before it is.
 * One event becomes exactly one, so that its number in every stream stays as it was.
 */
export type UpgradeStep = Partial<Record<Kind, (old: Stored) => Stored>>

/** For new fields: gives them these values in all that was stored without them. */
export function adding(fields: Stored): (old: Stored) => Stored {
  return (old) => ({ ...fields, ...old })
}
