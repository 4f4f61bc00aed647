import { goldText } from '../../../kernel/gold.ts'
import { counted } from '../../../kernel/words.ts'
import { planConjuring, unitCount } from '../conjuring.ts'
import { defineSpell } from '../spell.ts'

export const legionOfDead = defineSpell({
  id: 'legion-of-dead',
  title: 'Legion of the Dead',
  school: 'arcane',
  supplies: ['no-units'],
  figures: { level: 3, caster: 7, rpPerUnit: 4, gb: 1, turns: 1 },
  fields: { count: unitCount },
  explain: ({ rpPerUnit, gb, turns }) =>
    `Raises the dead, who serve without pay for ${counted(turns, 'turn')}, for ${goldText(gb)} GB and ${rpPerUnit} RP a unit.`,
  describe: ({ in: id, count = 1 }, sight) => `raise ${counted(count, 'unit')} of undead in ${sight.where(id)}`,
  plan: (order, sight, figures) => planConjuring('undead', order, sight, figures),
})
