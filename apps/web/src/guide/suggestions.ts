import { accessOf } from '@leyline/rules/ley'
import { vetOrders, type Order, type Quote } from '@leyline/rules/orders'
import { holdingOf, type Sight } from '@leyline/rules/world'

export interface Suggestion {
  readonly order: Order
  readonly quote: Quote
  readonly reason: string
}

/** Enough lands to find a legal order in, without trying every one of a great realm's. */
const MOST_LANDS = 30

/** Some sound first orders, each of which the regent could afford and carry out in the round that the sight is of. */
export function suggestionsFor(sight: Sight): Suggestion[] {
  const lands = sight.lands().slice(0, MOST_LANDS)
  const access = accessOf(sight)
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
      'A ley line lets you cast realm spells where you have no source.',
      lands
        .filter(({ id }) => access.get(id))
        .flatMap(({ id, borders }) =>
          borders.filter((to) => !access.get(to)).map((to) => ({ do: 'forge-ley-line', path: [id, to] })),
        ),
    ],
    [
      'A greater province pays you more gold.', // Settling a province weakens its magic.
      lands
        .filter((land) => !holdingOf(land, sight.me.id, 'source'))
        .map(({ id }) => ({ do: 'rule-province', in: id })),
    ],
    ['It is safe, and earns a little coin.', [{ do: 'ply-trade' }]],
  ]
  return ideas.flatMap(([reason, orders]) =>
    orders
      .flatMap((order) => vetOrders(sight, sight.now, [order]).map((quote) => ({ order, quote, reason })))
      .filter(({ quote }) => !quote.refusal && quote.left)
      .sort((a, b) => (b.quote.odds ?? 0) - (a.quote.odds ?? 0) || (b.quote.left?.gb ?? 0) - (a.quote.left?.gb ?? 0))
      .slice(0, 1),
  )
}
