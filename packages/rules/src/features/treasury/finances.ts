import { exactGold, goldText, LEAST_GOLD } from '../../kernel/gold.ts'
import { book } from '../../kernel/ledger.ts'
import { refuse } from '../../kernel/refusal.ts'
import { gold, oneOf, optional } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'

export const finances = defineOrder({
  id: 'finances',
  title: 'Finances',
  group: 'Treasury',
  takes: 'free action',
  supplies: ['no-gold'],
  figures: {},
  fields: { into: optional(oneOf('Change into', ['coin', 'bars']), 'coin'), gb: gold('GB', LEAST_GOLD) },
  explain: (_, { coinPerBar }) =>
    `Changes gold bars into coin for your own purse, or back, at ${coinPerBar} gold pieces a bar.`,
  describe: ({ into = 'coin', gb }) =>
    into === 'coin' ? `change ${goldText(gb)} GB into coin` : `change coin into ${goldText(gb)} GB`,
  plan({ into = 'coin', gb }, { me, domain, ruleset }) {
    // An odd piece goes to the mint, so that changing back and forth makes no gold.
    const coin = (into === 'coin' ? Math.floor : Math.ceil)(exactGold(gb * ruleset.coinPerBar))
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
