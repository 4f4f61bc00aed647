import { fullHealth, woundHealth } from '../health.ts'
import type { Tradition } from '../tradition.ts'
import { cast } from './cast.ts'
import { sheetSchema, spellSchema, summaryFields, type Mystic } from './sheet.ts'
import { starterSpells } from './starter.ts'
import { forget, interrupt, learn, passTime, review } from './study.ts'
import { rest } from './wells.ts'

export type { Mystic } from './sheet.ts'
export { HOURS_IN_A_WEEK } from './study.ts'
export { oddsOf, type ManaOdds } from './throw.ts'
export { wellOf } from './wells.ts'

function spellsOn({ spells, learning }: Mystic): string[] {
  return learning ? [...new Set([...spells, learning.spell])] : spells
}

export const tradition: Tradition<Mystic> = {
  id: 'mystic',
  title: 'Mystic',
  sheetSchema,
  spellSchema,
  summaryFields,
  starterSpells,
  acts: { cast, rest, learn, interrupt, forget },
  complete: (sheet) => ({
    ...sheet,
    ...fullHealth(sheet),
    manaDice: Math.min(sheet.level, sheet.manaDice),
    spells: [...new Set(sheet.spells)],
    learning: sheet.learning && sheet.spells.includes(sheet.learning.spell) ? null : sheet.learning,
  }),
  spellsOn,
  flaw: (sheet) =>
    spellsOn(sheet).length > sheet.intelligence
      ? `${sheet.name} has more spells than an Intelligence of ${sheet.intelligence} can retain.`
      : undefined,
  wound: woundHealth,
  passTime,
  review,
}
