import { goldText } from '../../../kernel/gold.ts'
import type { LineName, ProvinceId } from '../../../kernel/ids.ts'
import { forbid, isRefusal, refuse, type Refusal } from '../../../kernel/refusal.ts'
import { endsOf, freeName, isSpan, lineNameSchema, newSpan, spanNamed } from '../../../world/line.ts'
import type { Sight } from '../../../world/sight.ts'
import { name, optional, ownBid, path, pick } from '../../orders/fields.ts'
import { defineOrder } from '../../orders/kind.ts'
import {
  addLine,
  FORGING,
  liveSpan,
  nameTaken,
  priceOfPath,
  reforgingBonus,
  spanNames,
  wizardsOnly,
} from '../forging.ts'
import { ownAccessOf } from '../network.ts'
import { flawOfPath } from '../path.ts'

function starts(sight: Sight, joins: unknown): readonly ProvinceId[] {
  if (typeof joins === 'string') return spanNamed(sight.domain.lines, joins)?.path ?? []
  return [...ownAccessOf(sight)].flatMap(([id, level]) => (level > 0 ? [id] : []))
}

function flawOfStart(sight: Sight, start: ProvinceId, joins: LineName | undefined): Refusal | undefined {
  if (joins !== undefined) {
    const parent = liveSpan(sight, joins)
    if (isRefusal(parent)) return parent
    return parent.path.includes(start)
      ? undefined
      : refuse('no-line', `${joins} does not pass through ${sight.where(start)}.`)
  }
  if (ownAccessOf(sight).get(start)) return undefined
  const passing = sight.domain.lines.find((line) => isSpan(line) && line.path.slice(1, -1).includes(start))
  const hint = passing ? ` To branch from ${passing.name}, say that the new line joins it.` : ''
  return refuse(
    'no-access',
    `A line must start where your own sources and lines give you access 1 or more, and in ${sight.where(start)} they do not.${hint}`,
  )
}

export const forgeLeyLine = defineOrder({
  id: 'forge-ley-line',
  title: 'Forge a ley line',
  group: 'Ley lines',
  takes: 'action',
  supplies: ['no-access', 'no-line'],
  figures: FORGING,
  fields: {
    joins: optional(pick('Branch from', spanNames, String), 'no line'),
    path: path('Path', (sight, { joins }) => starts(sight, joins)),
    name: optional(name('Name', lineNameSchema), 'named after its ends'),
    rp: ownBid,
  },
  recognises: (order) => order.at === undefined && order.line === undefined,
  explain: ({ target, rp, gb, bendRp, bendGb }, { ley }, { forging }) =>
    `Carries the strength of your sources to ${forging === 'power' ? 'every province on its path' : 'both its ends'}. ` +
    `It costs ${rp} RP and ${goldText(gb)} GB for each province after the first, and needs a check against ${target}. ` +
    (forging === 'power' ? '' : `A bent line costs ${bendRp} RP and ${goldText(bendGb)} GB more, except for elves. `) +
    `It may cross ${ley.seaMiles} miles of water, and ends where it lands. ` +
    `A path that faded within ${ley.reforgeTurns} turns is forged again at +${ley.reforgeBonus}. ` +
    'Every other wizard with a source on the path may support or oppose it.',
  barred: wizardsOnly,
  describe: (order, sight) => `forge a ley line from ${endsOf(order.path).map(sight.where).join(' to ')}`,
  stakes: (order) => ({ action: 'forge-ley-line', provinces: order.path, bidders: 'wizards' }),
  plan(order, sight, figures) {
    const flaw = flawOfPath(sight.province, order.path, sight.ruleset.ley.seaMiles)
    if (flaw) return forbid(flaw)
    const lineName = order.name ?? freeName(endsOf(order.path).map(sight.where).join('–'), sight.domain.lines)
    return (
      flawOfStart(sight, order.path[0] ?? '', order.joins) ??
      nameTaken(sight, lineName) ?? {
        ...priceOfPath(sight, order.path, figures),
        check: { target: figures.target, bid: order.rp, modifiers: reforgingBonus(sight, [order.path]) },
        succeed({ world }) {
          addLine(world, sight.me.id, (born) => newSpan(lineName, order.path, born, order.joins ?? null))
        },
      }
    )
  },
})
