import { goldText } from '../../../kernel/gold.ts'
import { book } from '../../../kernel/ledger.ts'
import { number } from '../../orders/fields.ts'
import { defineSpell } from '../spell.ts'

export const alchemy = defineSpell({
  id: 'alchemy',
  title: 'Alchemy',
  school: 'arcane',
  supplies: ['no-gold'],
  figures: { level: 3, caster: 1, rpPerBar: 4, gb: 1 },
  fields: { gb: number('GB to make', 1, 1000) },
  explain: ({ rpPerBar, gb }) =>
    `Turns regency into gold at ${rpPerBar} RP a bar, for ${goldText(gb)} GB of materials.`,
  describe: (order, sight) => `make ${goldText(order.gb)} GB by alchemy in ${sight.where(order.in)}`,
  plan: (order, { me }, { rpPerBar, gb }) => ({
    gb,
    rp: rpPerBar * order.gb,
    succeed({ world }) {
      book(world, me.id, 'alchemy', [{ label: 'Gold transmuted', gb: order.gb }])
    },
  }),
})
