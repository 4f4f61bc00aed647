import { z } from 'zod'
import { nameSchema } from './text.ts'

export const ROUNDS = ['round-1', 'round-2', 'round-3'] as const
/** The phases in which regents give orders. */
export const ORDER_PHASES = ['maintenance', ...ROUNDS] as const
export const PHASES = [...ORDER_PHASES, 'dissipation'] as const
const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter'] as const

export type Phase = (typeof PHASES)[number]
export type OrderPhase = (typeof ORDER_PHASES)[number]

/** A date in a campaign. */
export interface When {
  readonly turn: number
  readonly phase: Phase
}

export const turnSchema = z.int().min(1).max(1_000_000)

/** How a campaign writes its dates. No rule reads it. */
export interface Calendar {
  /** The year of turn 1. */
  readonly year: number
  readonly era: string
  /** One for each turn of a year. */
  readonly seasons: readonly string[]
  /** None, or one for each round of a season, or one for each round of a year. */
  readonly rounds: readonly string[]
}

export const yearSchema = z.int().min(-1_000_000).max(1_000_000)

export const calendarSchema = z
  .strictObject({
    year: yearSchema.default(1).describe('The year of turn 1'),
    era: z.string().trim().max(40).default('').describe('It follows the year, as in “551 MR”'),
    seasons: z
      .array(nameSchema.max(40))
      .min(1)
      .max(24)
      .default(() => [...SEASONS])
      .describe('One for each turn of a year'),
    rounds: z.array(nameSchema.max(40)).max(72).default([]).describe('Three names, or three for each season'),
  })
  .refine(({ seasons, rounds }) => [0, 1, seasons.length].includes(rounds.length / ROUNDS.length), {
    path: ['rounds'],
    error: 'Name three rounds, or three for each season',
  })

export function seasonsOf(calendar: Calendar | null): readonly string[] {
  return calendar?.seasons ?? SEASONS
}

/** The fields by which a command names its phase. */
export const whenFields = { turn: turnSchema, phase: z.enum(ORDER_PHASES) }

export function isRound(phase: Phase): boolean {
  return phase.startsWith('round')
}

/** Negative when `a` is earlier than `b`, and 0 when they are the same phase. */
export function compareWhen(a: When, b: When): number {
  return a.turn - b.turn || PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase)
}

export function turnsAfter({ turn, phase }: When, turns: number): When {
  return { turn: turn + turns, phase }
}

/** Counts action rounds alone, across a turn's end if need be. */
export function roundsAfter({ turn, phase }: When, rounds: number): When {
  const index = PHASES.indexOf(phase) - 1 + rounds
  return { turn: turn + Math.floor(index / ROUNDS.length), phase: ROUNDS[index % ROUNDS.length] ?? phase }
}

/** The dissipation that ends a spell cast now: the first by which it has lasted all the rounds of that many turns. */
export function endAfterTurns(now: When, turns: number): When {
  return { turn: roundsAfter(now, Math.max(0, turns * ROUNDS.length - 1)).turn, phase: 'dissipation' }
}

/** The same text for the same phase, whatever the calendar. */
export function dateKey({ turn, phase }: When): string {
  return `${turn} ${phase}`
}

/** "Autumn". */
export function seasonOf(turn: number, calendar: Calendar | null): string {
  const seasons = seasonsOf(calendar)
  return seasons[(turn - 1) % seasons.length] ?? ''
}

/** "552 MR". */
export function yearName(year: number, calendar: Calendar | null): string {
  return calendar ? `${year} ${calendar.era}`.trim() : `year ${year}`
}

/** "Autumn 552 MR", or with no calendar "Autumn of year 2". */
export function seasonName(turn: number, calendar: Calendar | null): string {
  const year = (calendar?.year ?? 1) + Math.floor((turn - 1) / seasonsOf(calendar).length)
  return `${seasonOf(turn, calendar)}${calendar ? '' : ' of'} ${yearName(year, calendar)}`
}

/** "Autumn 552 MR", or with no calendar "turn 7". */
export function turnName(turn: number, calendar: Calendar | null): string {
  return calendar ? seasonName(turn, calendar) : `turn ${turn}`
}

/** "round 2", unless the calendar has a name for it. */
export function phaseName({ turn, phase }: When, calendar: Calendar | null): string {
  const names = isRound(phase) ? (calendar?.rounds ?? []) : []
  return names[((turn - 1) * ROUNDS.length + PHASES.indexOf(phase) - 1) % names.length] ?? phase.replace('-', ' ')
}

/** "Autumn of year 2, round 2". */
export function longDateName(when: When, calendar: Calendar | null): string {
  return `${seasonName(when.turn, calendar)}, ${phaseName(when, calendar)}`
}

/** "round 2 of turn 7". */
export function dateName(when: When, calendar: Calendar | null): string {
  return `${phaseName(when, calendar)} of ${turnName(when.turn, calendar)}`
}
