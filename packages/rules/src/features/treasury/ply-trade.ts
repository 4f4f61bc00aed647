import { book } from '../../kernel/ledger.ts'
import { defineOrder } from '../orders/kind.ts'

export const plyTrade = defineOrder({
  id: 'ply-trade',
  title: 'Ply a trade',
  group: 'Treasury',
  takes: 'action',
  figures: { coinPerPip: 100 },
  fields: {},
  explain: ({ coinPerPip }) =>
    `The regent works for a living, and earns d6 × ${coinPerPip} gold pieces for his own purse.`,
  describe: () => 'ply a trade',
  plan: (_, { me }, { coinPerPip }) => ({
    succeed({ world, place }) {
      const { total, roll } = world.roll({ roller: me.id, label: 'gold', place }, 'd6')
      book(world, me.id, 'plying a trade', [{ label: 'Earnings', coin: total * coinPerPip, roll, formula: 'd6' }])
    },
  }),
})
