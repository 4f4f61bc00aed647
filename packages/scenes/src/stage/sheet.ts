import type { DeepReadonly } from '@leyline/events'
import { idSchema } from '@leyline/rules/kernel'
import { z } from 'zod'

export const MOST_ENTRIES = 200
export const MOST_PETITIONS = 200
export const ANSWERS_KEPT = 20
export const CASTS_KEPT = 2000

export const titleSchema = z.string().trim().min(1).max(200)
export const proseSchema = z.string().trim().max(2000)
export const amountSchema = z.int().min(0).max(1_000_000)
/** Milliseconds since 1970, up to the year 10,000. */
export const instantSchema = z.int().min(0).max(253_402_300_800_000)

export function listOf<T extends z.ZodType>(entry: T): z.ZodArray<T> {
  return z.array(entry).max(MOST_ENTRIES)
}

/** A map by ids. Its keys are counted and checked first, since `z.record` would skip `__proto__` in silence. */
export function tableOf<T extends z.ZodType>(value: T): z.ZodType<Record<string, z.output<T>>> {
  return z.preprocess(
    (written, context) => {
      const keys = typeof written === 'object' && written !== null ? Object.keys(written) : []
      if (keys.length > MOST_ENTRIES) context.addIssue(`More than the limit of ${MOST_ENTRIES} entries`)
      else if (keys.includes('__proto__')) context.addIssue('An id starts with a letter or a digit')
      return written
    },
    z.record(idSchema, value),
  )
}

export function without<T>(table: Readonly<Record<string, T>>, ...ids: string[]): Record<string, T> {
  return Object.fromEntries(Object.entries(table).filter(([id]) => !ids.includes(id)))
}

/** The conditions that some rule reads. A referee may give any other as well. */
export const CONDITIONS = [
  'unconscious',
  'gagged',
  'holding-breath',
  'left-arm-wounded',
  'right-arm-wounded',
  'in-darkness',
] as const
export type Condition = (typeof CONDITIONS)[number]

/** A lasting spell that a character bears. */
const effectSchema = z.strictObject({
  spell: idSchema,
  name: titleSchema,
  since: instantSchema,
  until: instantSchema,
  flag: z.enum(['none', 'worn', 'ground']),
  wards: z.boolean(),
})
export type CharacterEffect = z.output<typeof effectSchema>

/** Something that waits for the referee's word. */
const petitionSchema = z.strictObject({
  id: z.int().min(1),
  text: z.string().max(4000),
  verdicts: listOf(z.strictObject({ id: idSchema, label: titleSchema })),
  /** What the tradition needs in order to carry out a verdict. */
  about: z.record(z.string(), z.unknown()),
})
export type Petition = DeepReadonly<z.output<typeof petitionSchema>>

/** What the referee made of a petition. */
const answerSchema = z.strictObject({
  petition: z.int().min(1),
  text: petitionSchema.shape.text,
  outcome: titleSchema,
  remark: proseSchema,
  at: instantSchema,
})
export type PetitionAnswer = z.output<typeof answerSchema>

/** The latest cast: whether it worked, its story, and the tradition's own figures. */
const lastCast = z.looseObject({ works: z.boolean(), text: z.string() })

/** A sheet's `last` in a summary, where each of these figures is there after some casts. */
export function lastCastWith(figures: z.ZodRawShape): z.ZodType {
  return z.strictObject({ ...lastCast.shape, ...z.object(figures).partial().shape }).nullable()
}

/** What every sheet has. Here and in each tradition, a field with a title is one that the editor asks for. */
export const commonSheet = {
  name: titleSchema.optional().meta({ title: 'Name' }),
  regent: titleSchema.nullable().default(null),
  in: titleSchema.nullable().default(null).meta({ title: 'Province', names: 'province' }),
  dead: z.boolean().default(false).meta({ title: 'Dead' }),
  conditions: listOf(idSchema).default([]),
  /** The conditions that its own player marked. The rest are the referee's. */
  marked: listOf(idSchema).optional(),
  effects: listOf(effectSchema).default([]),
  petitions: z.array(petitionSchema).max(MOST_PETITIONS).default([]),
  petitionsRaised: amountSchema.default(0),
  /** The latest, oldest first. */
  answers: z.array(answerSchema).max(ANSWERS_KEPT).optional(),
  last: lastCast.nullable().default(null),
}

export const commonSpell = {
  name: titleSchema.optional().meta({ title: 'Name' }),
  text: proseSchema.default('').meta({ title: 'What it does', long: true }),
}

/** Belongings that no rule reads. */
export const plainItems = tableOf(z.strictObject({ text: proseSchema.default('').meta({ title: 'Note' }) }))
  .default({})
  .meta({ title: 'Items' })
