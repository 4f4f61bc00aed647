import { endAfterTurns } from '../../../kernel/calendar.ts'
import { goldText } from '../../../kernel/gold.ts'
import { counted, listed } from '../../../kernel/words.ts'
import { alsoOver, planEnchantment, provincesUnder } from '../enchanting.ts'
import { defineSpell } from '../spell.ts'

export const honestDealings = defineSpell({
  id: 'honest-dealings',
  title: 'Honest Dealings',
  school: 'divine',
  figures: { level: 3, caster: 5, rpPerProvince: 3, gb: 2, turns: 1 },
  fields: { also: alsoOver },
  explain: ({ rpPerProvince, gb, turns }) =>
    `For ${counted(turns, 'turn')} there is no espionage in a province, or in any neighbours that you add. It costs ${goldText(gb)} GB and ${rpPerProvince} RP a province.`,
  describe: (order, sight) => `bind ${listed(provincesUnder(order).map(sight.where))} to honest dealings`,
  plan: (order, sight, { rpPerProvince, gb, turns }) =>
    planEnchantment('honest-dealings', order, sight, {
      rpIn: () => rpPerProvince,
      gb,
      until: endAfterTurns(sight.now, turns),
    }),
})
