import type { DeepReadonly, Entry } from '@leyline/events'
import { fromJS, List } from 'immutable'
import { z } from 'zod'
import { LONGEST_LIST, nameSchema, textSchema } from '../kernel/text.ts'
import { FULL_HEALTH } from './unit.ts'

/** Of each kind, in one review. */
export const MOST_AMENDMENTS = 1000

const overrideSchema = z.strictObject({
  regent: nameSchema,
  /** "2" for the second order of his set, and "2/else" for its fallback. */
  place: z.coerce.string().max(100),
  result: z.enum(['success', 'failure', 'void']),
})

const battleResultSchema = z.strictObject({
  in: nameSchema,
  /** The war move in which it is fought. Simple war has one. */
  move: z.int().min(1).default(1),
  atSea: z.boolean().default(false),
  /** Any regent of the side that holds the field. */
  victor: nameSchema,
  /** In quarters of their full strength. A unit that is not named comes through unharmed. */
  units: z
    .array(z.strictObject({ regent: nameSchema, unit: nameSchema, health: z.int().min(0).max(FULL_HEALTH) }))
    .max(LONGEST_LIST)
    .default([]),
})

/** All that a referee adds to a phase under review. Nobody else learns of it until he publishes. */
export const amendmentsSchema = z.object({
  overrides: z.array(overrideSchema).max(MOST_AMENDMENTS).default([]),
  /** The results of battles that were fought at the table, which stand in place of the dice. */
  battles: z.array(battleResultSchema).max(MOST_AMENDMENTS).default([]),
  /** Made in order, once the phase's own rules have run. */
  rulings: z
    .array(z.looseObject({ do: z.string() }))
    .max(MOST_AMENDMENTS)
    .default([]),
  narratives: z
    .array(
      z.strictObject({
        to: z.union([z.literal('all'), z.array(nameSchema).min(1).max(LONGEST_LIST)]),
        text: textSchema,
      }),
    )
    .max(MOST_AMENDMENTS)
    .default([]),
})

export type Amendments = DeepReadonly<z.output<typeof amendmentsSchema>>
export type BattleResult = Amendments['battles'][number]
export type Override = z.output<typeof overrideSchema>

export interface Review {
  /** This much everyone knows. */
  readonly isOpen: boolean
  readonly amendments: Amendments
  /** What publishing would store. */
  readonly draft: readonly Entry[]
  /** How many there have been. */
  readonly drafts: number
  /** Why it cannot be published as it stands, after a ruling made meanwhile. */
  readonly problem: string | null
}

export const NO_AMENDMENTS: Amendments = { overrides: [], battles: [], rulings: [], narratives: [] }
export const NO_REVIEW: Review = { isOpen: false, amendments: NO_AMENDMENTS, draft: [], drafts: 0, problem: null }

/** What to add to a review, and what to take out of it. */
export type Revision = Amendments & { readonly drop?: Amendments | undefined }

/** Each of `gone` takes out one entry that equals it, if there is still one. */
function less<T>(entries: readonly T[], gone: readonly T[]): T[] {
  let owed = List(gone).countBy((entry) => fromJS(entry))
  return entries.filter((entry) => {
    const value = fromJS(entry)
    const count = owed.get(value, 0)
    if (count > 0) owed = owed.set(value, count - 1)
    return count === 0
  })
}

/** A revision names only what it changes, so those of several referees add up. An order has one override and a battle one result, the latest. */
export function revised(old: Amendments, { drop = NO_AMENDMENTS, ...added }: Revision): Amendments {
  const overrides = [...less(old.overrides, drop.overrides), ...added.overrides]
  const battles = [...less(old.battles, drop.battles), ...added.battles]
  return {
    battles: [...new Map(battles.map((each) => [JSON.stringify([each.in, each.move, each.atSea]), each])).values()],
    overrides: [...new Map(overrides.map((each) => [JSON.stringify([each.regent, each.place]), each])).values()],
    rulings: [...less(old.rulings, drop.rulings), ...added.rulings],
    narratives: [...less(old.narratives, drop.narratives), ...added.narratives],
  }
}
