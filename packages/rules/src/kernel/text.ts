import { z } from 'zod'

export const LONGEST_TEXT = 20_000
export const LONGEST_SUBJECT = 200
export const LONGEST_LIST = 200

/** No database keeps a NUL, or half of a surrogate pair, as text. Prose may hold them, since it is stored as JSON. */
export function isStorable(name: string): boolean {
  return !/[\0\p{Cs}]/u.test(name)
}

export const UNSTORABLE = 'A name cannot hold a NUL or half of a surrogate pair'

export const nameSchema = z.string().trim().min(1).max(200).refine(isStorable, UNSTORABLE)
export const textSchema = z.string().max(LONGEST_TEXT).regex(/\S/, 'Write something')

/** What a character, spell, item or skill is called in commands and scenarios. */
export const idSchema = z
  .string()
  .regex(/^[\p{L}\p{N}][^\p{Cc}\p{Cs}]{0,59}$/u, 'An id starts with a letter or a digit, and has at most 60 characters')

/** What a thing of the rules is called in orders and scenarios: a terrain, a kind of unit, a random event. */
export const keySchema = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, 'Use at most 40 lower-case letters, digits and hyphens, starting with a letter')

/** "Hold a feast" as `hold-a-feast`. A title with no Latin letters goes by a number. */
export function keyFor(title: unknown, taken: readonly string[]): string {
  const words = String(title)
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .match(/[a-z][a-z0-9]*/g)
  const stem = words?.join('-').slice(0, 32).replace(/-$/, '') ?? 'own'
  let key = stem
  for (let number = 2; taken.includes(key); number++) key = `${stem}-${number}`
  return key
}

/** The text itself if it is no longer than `most`. Otherwise its opening, cut between characters, and an ellipsis. */
export function openingOf(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…`
}
