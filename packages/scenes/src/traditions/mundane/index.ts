import { idSchema } from '@leyline/rules/kernel'
import { z } from 'zod'
import { commonSheet, listOf, plainItems } from '../../stage/sheet.ts'
import type { Character } from '../../stage/stage.ts'
import { fullHealth, healthFields, woundHealth } from '../health.ts'
import type { Tradition } from '../tradition.ts'

const sheetSchema = z.strictObject({
  tradition: z.literal('none'),
  ...commonSheet,
  ...healthFields,
  skills: listOf(idSchema).default([]).meta({ title: 'Skills' }),
  items: plainItems,
})

/** One who follows no tradition: a companion, a guard or a foe. */
export type Mundane = Character & Readonly<z.output<typeof sheetSchema>>

export const tradition: Tradition<Mundane> = {
  id: 'none',
  title: 'No magic',
  sheetSchema,
  spellSchema: null,
  starterSpells: {},
  acts: {},
  complete: (sheet) => ({ ...sheet, ...fullHealth(sheet) }),
  spellsOn: () => [],
  wound: woundHealth,
}
