import { endAfterTurns } from '../../../kernel/calendar.ts'
import { goldText } from '../../../kernel/gold.ts'
import { counted, listed } from '../../../kernel/words.ts'
import { alsoOver, planEnchantment, provincesUnder } from '../enchanting.ts'
import { defineSpell } from '../spell.ts'

export const warding = defineSpell({
  id: 'warding',
  title: 'Warding',
  school: 'arcane',
  figures: { level: 5, caster: 5, rpPerProvince: 5, gb: 2, turns: 2 },
  fields: { also: alsoOver },
  explain: ({ rpPerProvince, gb, turns }) =>
    `For ${counted(turns, 'turn')} no troops pass in or out of a province, and of any neighbours that you add, not even yours. It costs ${goldText(gb)} GB and ${rpPerProvince} RP a province.`,
  describe: (order, sight) => `ward ${listed(provincesUnder(order).map(sight.where))}`,
  plan: (order, sight, { rpPerProvince, gb, turns }) =>
    planEnchantment('warding', order, sight, { rpIn: () => rpPerProvince, gb, until: endAfterTurns(sight.now, turns) }),
})
