import { millisecondsOf } from '../kernel/duration.ts'
import { SPECTATOR, type RegentId, type Viewer } from '../kernel/ids.ts'
import type { Policy } from './regent.ts'
import type { Options } from './ruleset/options.ts'

export interface ClockSettings {
  /** With none, a step waits until all are ready or the referee closes it. */
  readonly deadline: string | null
  /** The least time that a scheduled deadline leaves for a step. */
  readonly notice: string
  /** How long after its deadline a step still takes orders. */
  readonly grace: string
  /** How long before a deadline those with no orders are reminded. */
  readonly reminder: string
  /** After this many missed deadlines in a row, the `minder` takes the seat. 0 is never. */
  readonly misses: number
  readonly minder: Policy
}

/** Times are milliseconds since 1970. */
export interface Deadline {
  readonly at: number
  /** When it was set or last moved. */
  readonly since: number
  readonly turn: number
  /** When the review began for which it stands still. */
  readonly heldAt?: number | undefined
}

export interface Clock {
  readonly settings: ClockSettings
  readonly deadline: Deadline | null
  /** Under `pace: season`, a deadline that has passed goes on closing steps until the turn is over. */
  readonly passed: boolean
  readonly reminded: boolean
  readonly pausedAt: number | null
  /** Whether it paused by itself, since every player is absent. */
  readonly deserted: boolean
  /** The regents whom a bot plays only until their players are back. */
  readonly minded: readonly RegentId[]
  /** Missed deadlines in a row, for those whom the viewer may know them of. */
  readonly misses: readonly { readonly regent: RegentId; readonly count: number }[]
}

export const STOPPED_CLOCK: Clock = {
  settings: { deadline: null, notice: '12h', grace: '0s', reminder: '1d', misses: 3, minder: 'passive' },
  deadline: null,
  passed: false,
  reminded: false,
  pausedAt: null,
  deserted: false,
  minded: [],
  misses: [],
}

/** Since when the deadline has stood still, for a pause or a review. Null while it runs. */
export function stoppedAt({ deadline, pausedAt }: Clock): number | null {
  const first = Math.min(pausedAt ?? Infinity, deadline?.heldAt ?? Infinity)
  return first === Infinity ? null : Math.max(first, deadline?.since ?? first)
}

/** When the open step closes by itself, its grace included. */
export function closesAt(clock: Clock): number | null {
  const { deadline, settings } = clock
  return deadline && stoppedAt(clock) === null ? deadline.at + (millisecondsOf(settings.grace) ?? 0) : null
}

/** When to remind those with no orders: never before half the time has run. */
export function remindsAt(clock: Clock): number | null {
  const { deadline, passed, reminded, settings } = clock
  if (!deadline || passed || reminded || stoppedAt(clock) !== null) return null
  return Math.max(
    deadline.at - (millisecondsOf(settings.reminder) ?? 0),
    Math.round((deadline.since + deadline.at) / 2),
  )
}

export function missesOf({ misses }: Clock, regent: RegentId): number {
  return misses.find((missed) => missed.regent === regent)?.count ?? 0
}

/** How far behind play a seat is kept, in milliseconds. */
export function delayFor({ spectatorDelay = '0s' }: Options, seat: Viewer): number {
  return seat === SPECTATOR ? (millisecondsOf(spectatorDelay) ?? 0) : 0
}
