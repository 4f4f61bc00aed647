import { goldText } from '../../../kernel/gold.ts'
import { counted } from '../../../kernel/words.ts'
import { planConjuring, unitCount } from '../conjuring.ts'
import { defineSpell } from '../spell.ts'

export const summoning = defineSpell({
  id: 'summoning',
  title: 'Summoning',
  school: 'arcane',
  supplies: ['no-units'],
  figures: { level: 3, caster: 3, rpPerUnit: 5, gb: 2, turns: 1 },
  fields: { count: unitCount },
  explain: ({ rpPerUnit, gb, turns }) =>
    `Calls up monsters, who serve without pay for ${counted(turns, 'turn')}, for ${goldText(gb)} GB and ${rpPerUnit} RP a unit.`,
  describe: ({ in: id, count = 1 }, sight) => `summon ${counted(count, 'unit')} of monsters in ${sight.where(id)}`,
  plan: (order, sight, figures) => planConjuring('monsters', order, sight, figures),
})
