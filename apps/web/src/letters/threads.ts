import type { GameEvent } from '@leyline/events'
import { compareIds, REFEREE, type RegentId, type Viewer } from '@leyline/rules/kernel'
import { listed } from '@leyline/rules/words'
import { z } from 'zod'

export interface Letter {
  readonly n: number
  readonly event: Extract<GameEvent, { type: 'said' }>
}

/** Everyone, or the regents of one correspondence, sorted. The referee reads them all, so he makes no new one. */
export type Recipients = 'all' | readonly RegentId[]

export interface Thread {
  readonly recipients: Recipients
  /** Oldest first. */
  readonly letters: readonly Letter[]
}

export function recipientsOf(seats: readonly Viewer[]): readonly RegentId[] {
  return [...new Set(seats)].filter((seat) => seat !== REFEREE).sort(compareIds)
}

export function threadOf({ from, to }: Letter['event']): Recipients {
  return to === 'all' ? to : recipientsOf([from, ...to])
}

export function keyOf(recipients: Recipients): string {
  return JSON.stringify(recipients)
}

/** The thread whose key this is, if it is one. */
export function threadNamed(key: string | null): Recipients | undefined {
  try {
    return z.union([z.literal('all'), z.array(z.string())]).parse(JSON.parse(key ?? ''))
  } catch {
    return undefined
  }
}

/** The proclamations, and then each correspondence, the latest first. */
export function threadsOf(letters: readonly Letter[]): Thread[] {
  const threads = new Map<string, { recipients: Recipients; letters: Letter[] }>([
    [keyOf('all'), { recipients: 'all', letters: [] }],
  ])
  for (const letter of letters) {
    const recipients = threadOf(letter.event)
    const thread = threads.get(keyOf(recipients)) ?? { recipients, letters: [] }
    thread.letters.push(letter)
    threads.set(keyOf(recipients), thread)
  }
  const rank = ({ recipients, letters }: Thread): number => (recipients === 'all' ? Infinity : (letters.at(-1)?.n ?? 0))
  return [...threads.values()].sort((a, b) => rank(b) - rank(a))
}

/** Whom a seat addresses when it writes in a thread. */
export function readersOf(recipients: readonly RegentId[], writer: Viewer, withReferee = false): Viewer[] {
  const others = recipients.filter((seat) => seat !== writer)
  return withReferee || others.length === 0 ? [...others, REFEREE] : others
}

export function titleOf(recipients: Recipients, viewer: Viewer, nameOf: (seat: Viewer) => string): string {
  return recipients === 'all' ? 'Proclamations' : listed(readersOf(recipients, viewer).map(nameOf))
}
