import { quoteOrders, type Order, type Quote } from '@leyline/rules/orders'
import { holdingOf, type Sight } from '@leyline/rules/world'

export interface Suggestion {
  readonly order: Order
  readonly quote: Quote
  readonly reason: string
}

/** Enough lands to find a legal order in, without trying every one of a great realm's. */
const MOST_LANDS = 30

/** Some sound first orders, each of which the regent could afford and carry out if a round were open now. */
export function suggestionsFor(sight: Sight): Suggestion[] {
  const lands = sight.lands().slice(0, MOST_LANDS)
  const round = { turn: sight.now.turn, phase: 'round-1' } as const
  const ideas: [reason: string, orders: Order[]][] = [
    [
      'A stronger holding brings more regency each season.',
      lands.flatMap(({ id, holdings }) =>
        holdings
          .filter(({ regent }) => regent === sight.me.id)
          .map(({ type }) => ({ do: 'rule-holding', in: id, type })),
      ),
    ],
    [
      'A greater province pays more tax.', // Settling a province weakens its magic.
      lands
        .filter((land) => !holdingOf(land, sight.me.id, 'source'))
        .map(({ id }) => ({ do: 'rule-province', in: id })),
    ],
    ['It is safe, and earns a little coin.', [{ do: 'ply-trade' }]],
  ]
  return ideas.flatMap(([reason, orders]) =>
    orders
      .flatMap((order) =>
        quoteOrders(sight, sight.now.phase === 'maintenance' ? round : sight.now, [order]).map((quote) => ({
          order,
          quote,
          reason,
        })),
      )
      // An order for later that could not run now is let through, but has no price.
      .filter(({ order, quote }) => !quote.refusal && (quote.odds !== null || order.do === 'ply-trade'))
      .sort((a, b) => (b.quote.odds ?? 0) - (a.quote.odds ?? 0) || a.quote.price.gb - b.quote.price.gb)
      .slice(0, 1),
  )
}
