import { idSchema } from '@leyline/rules/kernel'
import { z } from 'zod'
import { amountSchema, commonSheet, commonSpell, lastCastWith, listOf, plainItems } from '../../stage/sheet.ts'
import type { Character } from '../../stage/stage.ts'
import { healthFields } from '../health.ts'

export const HIGHEST_LEVEL = 30

export const sheetSchema = z.strictObject({
  tradition: z.literal('mystic'),
  ...commonSheet,
  level: z.int().min(1).max(HIGHEST_LEVEL).default(1).meta({ title: 'Level' }),
  /** Never more than her level, and so a full pool if left out. */
  manaDice: amountSchema.default(HIGHEST_LEVEL).meta({ title: 'Mana dice (at most her level)' }),
  ...healthFields,
  intelligence: z.int().min(0).max(100).default(10).meta({ title: 'Intelligence' }),
  wisdomModifier: z.int().min(-20).max(20).default(0).meta({ title: 'Wisdom modifier' }),
  gold: z.int().min(0).max(1_000_000_000).default(0).meta({ title: 'Gold pieces' }),
  spells: listOf(idSchema).default([]).meta({ title: 'Spells retained', names: 'spell' }),
  well: z.literal([0, 4, 6, 8, 10]).default(0).meta({ title: 'Die of her well, when in no province (0 for none)' }),
  items: plainItems,
  /** After a surge, her next spell needs only its release. */
  readied: z.boolean().default(false),
  learning: z.strictObject({ spell: idSchema, weeks: amountSchema, hoursDone: amountSchema }).nullable().default(null),
  /** How far into the day she is, so that short spans add up. */
  hourOfDay: z.int().min(0).max(23).default(0),
})

export const summaryFields = {
  last: lastCastWith({
    spell: idSchema,
    level: z.number(),
    actions: z.number(),
    faces: z.array(z.number()),
    total: z.number(),
    surges: z.boolean(),
    lost: z.number(),
    regained: z.number(),
    damage: z.number(),
  }),
}

export const spellSchema = z.strictObject({ tradition: z.literal('mystic'), ...commonSpell })

export type Mystic = Character & Readonly<z.output<typeof sheetSchema>>
