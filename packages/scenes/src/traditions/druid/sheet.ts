import { formulaSchema } from '@leyline/rules/dice'
import { idSchema } from '@leyline/rules/kernel'
import { z } from 'zod'
import {
  amountSchema,
  commonSheet,
  commonSpell,
  lastCastWith,
  listOf,
  proseSchema,
  tableOf,
} from '../../stage/sheet.ts'
import type { Character, PersonalSpell } from '../../stage/stage.ts'
import { ITEM_KINDS, SKILLS, TIMES, TRIGGERS } from './tables.ts'

export const CALLINGS = ['druid', 'bard', 'poet', 'rune-priest'] as const

const rank = z.int().min(0).max(100)
const skills = z.partialRecord(z.enum(SKILLS), rank)
const flag = (title: string): z.ZodDefault<z.ZodBoolean> => z.boolean().default(false).meta({ title })

const itemSchema = z.strictObject({
  kind: z.enum(ITEM_KINDS).default('other').meta({ title: 'Kind' }),
  fine: flag('Finely made'),
  expensive: flag('Expensive materials'),
  exotic: flag('Exotic materials'),
})

const runeSchema = z.strictObject({
  spell: idSchema,
  /** One of the priest's items, or `person` for his own skin. */
  on: idSchema,
  greatest: z.boolean().default(false),
  /** Whom it was cut for, unless another is named as it wakes. */
  target: idSchema.optional(),
})

/** A helper's consent, with as much of his sheet as the leader needs to work out the odds. */
const pledgeSchema = z.strictObject({ skills, end: amountSchema, hits: amountSchema })

export const sheetSchema = z.strictObject({
  tradition: z.literal('druid'),
  ...commonSheet,
  calling: z.enum(CALLINGS).default('druid').meta({ title: 'Calling' }),
  gifted: flag('Magically Gifted'),
  intelligence: rank.default(5).meta({ title: 'Intelligence' }),
  end: amountSchema.default(30).meta({ title: 'END' }),
  maxEnd: amountSchema.default(0).meta({ title: 'END when rested' }),
  hits: amountSchema.default(30).meta({ title: 'HITS' }),
  maxHits: amountSchema.default(0).meta({ title: 'HITS when whole' }),
  stun: amountSchema.optional().meta({ title: 'STUN (as HITS if empty)' }),
  maxStun: amountSchema.default(0).meta({ title: 'STUN when rested' }),
  skills: skills.default({}).meta({ title: 'Skills' }),
  spells: tableOf(rank).default({}).meta({ title: 'Levels in spells', names: 'spell' }),
  items: tableOf(itemSchema).default({}).meta({ title: 'Items' }),
  materials: tableOf(amountSchema).default({}).meta({ title: 'Materials' }),
  runes: listOf(runeSchema).default([]),
  /** Hours until a gift that a mishap took comes back. */
  giftLostFor: amountSchema.default(0),
  /** The circle that he has called, and who has agreed to it. */
  circle: z
    .strictObject({ spell: idSchema, with: listOf(idSchema), pledges: tableOf(pledgeSchema) })
    .nullable()
    .default(null),
  /** The circles that he is called to, by leader. */
  calls: tableOf(z.strictObject({ spell: idSchema, casters: amountSchema, agreed: z.boolean() })).default({}),
})

export const summaryFields = {
  last: lastCastWith({
    spell: idSchema,
    outcome: z.string(),
    total: z.number(),
    difficulty: z.number(),
    misses: z.boolean(),
    hits: z.boolean(),
    effect: z.number().nullable(),
    faces: z.array(z.number()),
  }),
}

export const spellSchema = z
  .strictObject({
    tradition: z.literal('druid'),
    ...commonSpell,
    skills: z.array(z.enum(SKILLS)).min(1).max(3).meta({ title: 'Skills' }),
    level: rank.min(1).default(1).meta({ title: 'Least level' }),
    difficulty: z.int().min(0).max(1000).meta({ title: 'Difficulty' }),
    end: amountSchema.meta({ title: 'END' }),
    time: z.enum(TIMES).meta({ title: 'Time to cast' }),
    range: proseSchema.default('').meta({ title: 'Range' }),
    area: proseSchema.default('').meta({ title: 'Area' }),
    duration: proseSchema.default('').meta({ title: 'Duration' }),
    heals: formulaSchema.optional().meta({ title: 'Heals (dice)' }),
    damage: formulaSchema.optional().meta({ title: 'Damage (dice)' }),
    aimed: flag('Aimed at a foe'),
    divination: z.boolean().default(true).meta({ title: 'A divination, if it uses Hazel' }),
    trigger: z.enum(TRIGGERS).default('touched').meta({ title: 'Trigger, if it uses Runes' }),
    materials: tableOf(amountSchema).default({}).meta({ title: 'Materials used up' }),
  })
  .refine(({ skills }) => new Set(skills).size === skills.length, 'A skill is listed twice')
  .refine(({ skills }) => !skills.includes('runes') || skills.length > 1, 'A rune needs a second skill beside Runes')
  .refine(({ heals, damage }) => heals === undefined || damage === undefined, 'A spell heals or harms, and not both')

export type Druid = Character & Readonly<z.output<typeof sheetSchema>>
export type DruidSpell = PersonalSpell & Readonly<z.output<typeof spellSchema>>
export type HelperConsent = z.output<typeof pledgeSchema>

export function isRune({ skills }: DruidSpell): boolean {
  return skills.includes('runes')
}
