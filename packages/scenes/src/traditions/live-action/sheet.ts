import { idSchema } from '@leyline/rules/kernel'
import { z } from 'zod'
import {
  amountSchema,
  CASTS_KEPT,
  commonSheet,
  commonSpell,
  instantSchema,
  lastCastWith,
  listOf,
  proseSchema,
  tableOf,
} from '../../stage/sheet.ts'
import type { Character, PersonalSpell } from '../../stage/stage.ts'

export const SCHOOLS = ['aura', 'battle', 'elemental', 'enchantment', 'life', 'necromancy', 'sorcery'] as const
export const HIGHEST_LEVEL = 5
export const READ_MAGIC = 'read-magic'
/** The language that everyone reads. */
export const COMMON = 'common'

const school = z.enum(SCHOOLS).meta({ title: 'School' })
const language = idSchema.default(COMMON).meta({ title: 'Language' })
const spell = idSchema.meta({ title: 'Spell', names: 'spell' })
export const incantSchema = z.string().trim().min(1).max(500)

const itemSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('component'), text: proseSchema.default('').meta({ title: 'Note' }) }),
  z.strictObject({
    kind: z.literal('scroll'),
    spell,
    language,
    incant: incantSchema.optional().meta({ title: 'Its incant' }),
  }),
  z.strictObject({
    kind: z.literal('tome'),
    school,
    spells: listOf(idSchema).meta({ title: 'Spells', names: 'spell' }),
    language,
    incants: tableOf(incantSchema).default({}).meta({ title: 'Its incants', names: 'spell' }),
  }),
  z.strictObject({ kind: z.literal('wand'), spell, charges: amountSchema.default(1).meta({ title: 'Charges' }) }),
  z.strictObject({
    kind: z.literal('ritual'),
    skill: idSchema.default('ritual-magic').meta({ title: 'Skill needed' }),
    language,
    components: listOf(idSchema).default([]).meta({ title: 'Components' }),
    conditions: proseSchema.default('').meta({ title: 'Place, time and company' }),
    text: proseSchema.default('').meta({ title: 'What it does', long: true }),
  }),
])

/** A spell that went off. `received` is later than `at` if the phone had no signal. */
const entrySchema = z.strictObject({
  at: instantSchema,
  received: instantSchema,
  spell: idSchema,
  points: amountSchema,
  from: idSchema.nullable(),
})

export const sheetSchema = z.strictObject({
  tradition: z.literal('live-action'),
  ...commonSheet,
  power: z.int().min(0).max(1000).default(5).meta({ title: 'Power' }),
  schools: z
    .partialRecord(z.enum(SCHOOLS), z.int().min(0).max(HIGHEST_LEVEL))
    .default({})
    .meta({ title: 'Levels in schools' }),
  skills: listOf(idSchema).default([]).meta({ title: 'Skills, such as Read Magic or Ritual Magic' }),
  languages: listOf(idSchema).default([]).meta({ title: 'Languages beside common' }),
  incants: tableOf(incantSchema).default({}).meta({ title: 'Incants', names: 'spell' }),
  items: tableOf(itemSchema).default({}).meta({ title: 'Items' }),
  /** Oldest first. */
  ledger: z.array(entrySchema).max(CASTS_KEPT).default([]),
  /** The times of the latest acts that came from a phone's queue, by which the phone knows that they have arrived. */
  heard: listOf(instantSchema).default([]),
})

export const summaryFields = {
  last: lastCastWith({ spell: idSchema, ritual: idSchema, at: instantSchema }),
  power: z.number().describe('What is left of it'),
  fullPower: z.number(),
  channelled: z.number(),
  flag: z.enum(['wear', 'remove']).nullable(),
}

export const spellSchema = z.strictObject({
  tradition: z.literal('live-action'),
  ...commonSpell,
  school,
  level: z.int().min(1).max(HIGHEST_LEVEL).meta({ title: 'Level, and cost in power' }),
  range: z.enum(['touch', 'tag-bag']).meta({ title: 'Range' }),
  bags: z.int().min(1).max(10).default(1).meta({ title: 'Tag bags to one cast' }),
  minutes: z.int().min(0).max(10_000).default(0).meta({ title: 'Minutes that it lasts' }),
  flag: z.enum(['none', 'worn', 'ground']).default('none').meta({ title: 'Blue flag' }),
  helpful: z.boolean().optional().meta({ title: 'Helpful, so no defence stops it' }),
  wards: z.boolean().default(false).meta({ title: 'A defence against harmful spells' }),
  dispels: z.boolean().default(false).meta({ title: 'Ends the spells on its target' }),
})

export type Mage = Character & Readonly<z.output<typeof sheetSchema>>
export type MageSpell = PersonalSpell & Readonly<z.output<typeof spellSchema>>
export type MageItem = z.output<typeof itemSchema>
export type CastRecord = z.output<typeof entrySchema>

export function isMage(character: Character): character is Mage {
  return character.tradition === 'live-action'
}

/** Where the book does not say, the spells of Aura and Life are helpful and no others. */
export function isHelpful({ helpful, school }: MageSpell): boolean {
  return helpful ?? (school === 'aura' || school === 'life')
}

export function spellsInItem(item: MageItem): readonly string[] {
  if (item.kind === 'tome') return item.spells
  return item.kind === 'scroll' || item.kind === 'wand' ? [item.spell] : []
}
