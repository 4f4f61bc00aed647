import { goldText } from '../../kernel/gold.ts'
import { text } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'

export const decree = defineOrder({
  id: 'decree',
  title: 'Issue a decree',
  group: 'Court',
  takes: 'free action',
  figures: { gb: 0 },
  fields: { text: text('The decree') },
  explain: ({ gb }) =>
    `Proclaims your will to everyone as the round resolves, for ${goldText(gb)} GB. It changes no figure by itself.`,
  describe: () => 'issue a decree',
  plan: (order, { me }, { gb }) => ({
    gb,
    succeed({ world }) {
      world.announce({ type: 'said', from: me.id, to: 'all', text: order.text })
    },
  }),
})
