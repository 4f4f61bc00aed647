import { goldText } from '../../../kernel/gold.ts'
import type { ProvinceId } from '../../../kernel/ids.ts'
import { forbid, isRefusal } from '../../../kernel/refusal.ts'
import { either } from '../../../kernel/words.ts'
import { endsOf, spanNamed, type Span } from '../../../world/line.ts'
import type { Sight } from '../../../world/sight.ts'
import { ownBid, path, pick } from '../../orders/fields.ts'
import { defineOrder } from '../../orders/kind.ts'
import { FORGING, liveSpan, priceOfPath, reforgingBonus, spanNames, wizardsOnly } from '../forging.ts'
import { refreshLoans } from '../loans.ts'
import { flawOfPath } from '../path.ts'

function flawOfExtension(sight: Sight, span: Span, added: readonly ProvinceId[]): string | undefined {
  const [end = '', ...beyond] = added
  if (!endsOf(span.path).includes(end))
    return `An extension of ${span.name} starts at one of its ends, ${either(endsOf(span.path).map(sight.where))}.`
  const inward = span.path.at(end === span.path[0] ? 1 : -2) ?? end
  if (end !== span.origin && !sight.province(end).borders.includes(inward))
    return `A line over water must end where it lands, in ${sight.where(end)}.`
  const repeated = beyond.find((id) => span.path.includes(id))
  return repeated === undefined
    ? flawOfPath(sight.province, added, sight.ruleset.ley.seaMiles)
    : `${span.name} already passes through ${sight.where(repeated)}.`
}

export const extendLeyLine = defineOrder({
  id: 'extend-ley-line',
  title: 'Extend a ley line',
  group: 'Ley lines',
  takes: 'action',
  supplies: ['no-access', 'no-line'],
  figures: FORGING,
  fields: {
    line: pick('Line', spanNames, String),
    path: path('Path from its end', ({ domain }, { line }) =>
      endsOf(spanNamed(domain.lines, String(line))?.path ?? []),
    ),
    rp: ownBid,
  },
  explain: ({ target, rp, gb }, _, { forging }) =>
    forging === 'standard'
      ? 'In this campaign a line cannot be extended. Forge a new one from its end.'
      : `Adds provinces to one end of a line, for ${rp} RP and ${goldText(gb)} GB each and a check against ${target}. It stays one line, and its old end stays a tap.`,
  barred: (sight) =>
    wizardsOnly(sight) ??
    (sight.options.forging === 'standard'
      ? forbid('In this campaign a line cannot be extended. Forge a new one from its end.')
      : undefined),
  describe: (order, sight) => `extend the line ${order.line} from ${endsOf(order.path).map(sight.where).join(' to ')}`,
  stakes: (order) => ({ action: 'extend-ley-line', provinces: order.path, bidders: 'wizards' }),
  plan(order, sight, figures) {
    const span = liveSpan(sight, order.line)
    if (isRefusal(span)) return span
    const flaw = flawOfExtension(sight, span, order.path)
    if (flaw) return forbid(flaw)
    const [stop = '', ...beyond] = order.path
    const longer = stop === span.path[0] ? [...beyond.toReversed(), ...span.path] : [...span.path, ...beyond]
    return {
      ...priceOfPath(sight, order.path, figures),
      check: { target: figures.target, bid: order.rp, modifiers: reforgingBonus(sight, [order.path]) },
      succeed({ world }) {
        world.confide({ type: 'line-extended', regent: sight.me.id, name: span.name, path: longer, stop })
        refreshLoans(world, sight.me.id)
      },
    }
  },
})
