import { book } from '../../kernel/ledger.ts'
import { refuse } from '../../kernel/refusal.ts'
import { number, oneOf, optional } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'

export const finances = defineOrder({
  id: 'finances',
  title: 'Finances',
  group: 'Treasury',
  takes: 'free action',
  supplies: ['no-gold'],
  figures: {},
  fields: { into: optional(oneOf('Change into', ['coin', 'bars']), 'coin'), gb: number('GB', 1) },
  explain: (_, { coinPerBar }) =>
    `Changes gold bars into coin for your own purse, or back, at ${coinPerBar} gold pieces a bar.`,
  describe: ({ into = 'coin', gb }) => (into === 'coin' ? `change ${gb} GB into coin` : `change coin into ${gb} GB`),
  plan({ into = 'coin', gb }, { me, domain, ruleset }) {
    const coin = gb * ruleset.coinPerBar
    if (into === 'bars' && domain.coin < coin) {
      return refuse('no-gold', `That takes ${coin} gold pieces, and your purse holds ${domain.coin}.`)
    }
    const item = into === 'coin' ? { label: 'Coin struck', coin } : { label: 'Coin melted down', gb, coin: -coin }
    return {
      gb: into === 'coin' ? gb : 0,
      succeed({ world }) {
        book(world, me.id, 'finances', [item])
      },
    }
  },
})
