import type { GameEvent } from '@leyline/events'
import { compareIds, REFEREE, type RegentId, type Viewer } from '@leyline/rules/kernel'
import { listed } from '@leyline/rules/words'
import { z } from 'zod'

export interface Letter {
  readonly n: number
  readonly event: Extract<GameEvent, { type: 'said' }>
}

/** The threads that everyone reads: one in the story, and one outside it. */
const COMMON_THREADS = { all: 'Proclamations', ooc: 'Out of character' } as const
type CommonThread = keyof typeof COMMON_THREADS

/** A common thread, or the regents of one correspondence, sorted. The referee reads them all, so he makes no new one. */
export type Recipients = CommonThread | readonly RegentId[]

export const recipientsSchema: z.ZodType<Recipients> = z.union([z.enum(['all', 'ooc']), z.array(z.string())])

export function isCommon(recipients: Recipients): recipients is CommonThread {
  return typeof recipients === 'string'
}

export interface Thread {
  readonly recipients: Recipients
  /** Oldest first. */
  readonly letters: readonly Letter[]
}

export function recipientsOf(seats: readonly Viewer[]): readonly RegentId[] {
  return [...new Set(seats)].filter((seat) => seat !== REFEREE).sort(compareIds)
}

export function threadOf({ from, to, ooc }: Letter['event']): Recipients {
  if (ooc) return 'ooc'
  return to === 'all' ? to : recipientsOf([from, ...to])
}

export function keyOf(recipients: Recipients): string {
  return JSON.stringify(recipients)
}

/** The thread whose key this is, if it is one. */
export function threadNamed(key: string | null): Recipients | undefined {
  try {
    return recipientsSchema.parse(JSON.parse(key ?? ''))
  } catch {
    return undefined
  }
}

/** The proclamations, the talk out of character, and then each correspondence, the latest first. */
export function threadsOf(letters: readonly Letter[]): Thread[] {
  const threads = new Map<string, { recipients: Recipients; letters: Letter[] }>([
    [keyOf('all'), { recipients: 'all', letters: [] }],
    [keyOf('ooc'), { recipients: 'ooc', letters: [] }],
  ])
  for (const letter of letters) {
    const recipients = threadOf(letter.event)
    const thread = threads.get(keyOf(recipients)) ?? { recipients, letters: [] }
    thread.letters.push(letter)
    threads.set(keyOf(recipients), thread)
  }
  const rank = ({ recipients, letters }: Thread): number =>
    isCommon(recipients) ? Number.MAX_SAFE_INTEGER : (letters.at(-1)?.n ?? 0)
  return [...threads.values()].sort((a, b) => rank(b) - rank(a))
}

/** The subjects that a thread has had, the latest first. */
export function subjectsOf({ letters }: Thread): string[] {
  return [...new Set(letters.flatMap(({ event }) => event.subject ?? []).reverse())]
}

/** Whom a seat addresses when it writes in a thread. */
export function readersOf(recipients: readonly RegentId[], writer: Viewer, withReferee = false): Viewer[] {
  const others = recipients.filter((seat) => seat !== writer)
  return withReferee || others.length === 0 ? [...others, REFEREE] : others
}

export function titleOf(recipients: Recipients, viewer: Viewer, nameOf: (seat: Viewer) => string): string {
  return isCommon(recipients) ? COMMON_THREADS[recipients] : listed(readersOf(recipients, viewer).map(nameOf))
}
