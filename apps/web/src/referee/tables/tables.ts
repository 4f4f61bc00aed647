import type { State } from '@leyline/campaign'
import { titleOf } from '@leyline/rules/homebrew'
import { compareWhen, dateName, goldText, type RegentId } from '@leyline/rules/kernel'
import { describeOrder } from '@leyline/rules/orders'
import type { Subject } from '@leyline/rules/story'
import { capitalised } from '@leyline/rules/words'
import { powerOf, Sight } from '@leyline/rules/world'
import { chainOf } from '../../orders/fallbacks.ts'

export interface TableCell {
  readonly text: string
  /** What it sorts by, if not its text. */
  readonly figure?: number
  /** It leads to a page, or to a regent's own screens. */
  readonly link?: { readonly page: Subject } | { readonly seat: RegentId }
}

export interface DeskTable {
  readonly columns: readonly string[]
  readonly rows: readonly (readonly TableCell[])[]
}

const words = (text: string): TableCell => ({ text })
const count = (figure: number): TableCell => ({ text: String(figure), figure })

function seat({ regents }: State, id: RegentId | null): TableCell {
  return id === null ? words('') : { text: regents.get(id)?.name ?? id, link: { seat: id } }
}

function regentsOf(state: State): DeskTable {
  const rows = [...state.domains.values()].map(({ regent, rp, gb, lines }) => {
    const sight = new Sight(state, regent)
    const { dead, bot, bloodline, liege, units } = sight.me
    const lands = sight.lands()
    return [
      seat(state, regent),
      words(dead ? 'dead' : bot ? `${bot} bot` : 'player'),
      words(dead ? '' : state.waiting.has(regent) ? 'no' : 'yes'),
      count(rp),
      { text: goldText(gb), figure: gb },
      count(powerOf(lands, regent)),
      count(lands.filter(({ ruler }) => ruler === regent).length),
      count(lands.flatMap(({ holdings }) => holdings.filter((held) => held.regent === regent)).length),
      count(units.length),
      count(lines.length),
      count(bloodline),
      seat(state, liege),
    ]
  })
  return {
    columns: [
      'Regent',
      'Played by',
      'Ready',
      'RP',
      'GB',
      'Power',
      'Provinces',
      'Holdings',
      'Units',
      'Ley lines',
      'Bloodline',
      'Liege',
    ],
    rows,
  }
}

function ordersOf(state: State): DeskTable {
  const rows = [...state.domains.values()].flatMap(({ regent, orders: pages }) => {
    const sight = new Sight(state, regent)
    return pages.flatMap((page) =>
      page.orders.map((order) => [
        seat(state, regent),
        {
          text: capitalised(dateName(page, state.calendar)),
          figure: 10 * page.turn + compareWhen(page, { ...page, phase: 'maintenance' }),
        },
        words(
          capitalised(
            chainOf(order)
              .map((each) => describeOrder(sight, each))
              .join(', or else '),
          ),
        ),
        words(typeof order.text === 'string' ? order.text : ''),
        words(page.by ?? 'player'),
      ]),
    )
  })
  return { columns: ['Regent', 'For', 'Order', 'In their words', 'Given by'], rows }
}

function holdingsOf(state: State): DeskTable {
  const rows = [...state.provinces.values()].flatMap((land) =>
    land.holdings.map(({ type, regent, level, contested, fortified }): TableCell[] => [
      { text: land.name, link: { page: { kind: 'province', in: land.id } } },
      words(land.realm ?? ''),
      seat(state, land.ruler),
      {
        text: titleOf(state.ruleset, 'holdings', type),
        link: { page: { kind: 'holding', in: land.id, type, regent } },
      },
      seat(state, regent),
      count(level),
      count(type === 'source' ? land.magic : land.level),
      count(fortified),
      words(contested ? 'contested' : ''),
    ]),
  )
  return { columns: ['Province', 'Realm', 'Ruler', 'Type', 'Holder', 'Level', 'Out of', 'Walls', 'State'], rows }
}

export const DESK_TABLES: Readonly<Record<string, (state: State) => DeskTable>> = {
  Regents: regentsOf,
  Orders: ordersOf,
  Holdings: holdingsOf,
}

const collator = new Intl.Collator('en', { numeric: true })

export function compareCells(a: TableCell | undefined, b: TableCell | undefined): number {
  return (a?.figure ?? 0) - (b?.figure ?? 0) || collator.compare(a?.text ?? '', b?.text ?? '')
}
