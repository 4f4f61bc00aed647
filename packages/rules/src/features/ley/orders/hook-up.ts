import { goldText } from '../../../kernel/gold.ts'
import type { ProvinceId } from '../../../kernel/ids.ts'
import { forbid, isRefusal } from '../../../kernel/refusal.ts'
import { listed } from '../../../kernel/words.ts'
import { freeName, isSpan, lineNameSchema, newHookUp, spanNamed } from '../../../world/line.ts'
import type { Sight } from '../../../world/sight.ts'
import { name, optional, ownBid, pick, province, several } from '../../orders/fields.ts'
import { defineOrder } from '../../orders/kind.ts'
import { addLine, FORGING, liveSpan, nameTaken, reforgingBonus, spanNames, wizardsOnly } from '../forging.ts'
import { tapsOf } from '../network.ts'

/** The provinces that a line only passes through. */
function passedBy({ domain, options }: Sight, line: unknown): ProvinceId[] {
  const span = spanNamed(domain.lines, String(line))
  if (!span) return []
  const taps = tapsOf(
    span,
    domain.lines.filter((other) => !isSpan(other)),
    options,
  )
  return span.path.filter((id) => !taps.includes(id))
}

export const hookUp = defineOrder({
  id: 'hook-up',
  tag: { do: 'forge-ley-line' },
  title: 'Hook up to a ley line',
  group: 'Ley lines',
  takes: 'action',
  supplies: ['no-access'],
  figures: { target: FORGING.target, bonus: 3, batchMost: 5, batchGb: 1, batchRpEach: 1 },
  fields: {
    line: pick('Line', spanNames, String),
    at: several(province('Provinces', (sight, { line }) => passedBy(sight, line))),
    name: optional(name('Name', lineNameSchema), 'named after its line and province'),
    rp: ownBid,
  },
  explain: ({ target, bonus, batchMost, batchGb, batchRpEach }, _, { forging }) =>
    forging === 'power'
      ? 'This campaign has no hook-ups: a line can be tapped all along its path.'
      : `Taps one of your lines in a province that it only passes through. It is free, at +${bonus} against ${target}, and stops a breach. ` +
        (forging === 'discount'
          ? `One action makes up to ${batchMost}; more than one cost ${goldText(batchGb)} GB in all and ${batchRpEach} RP each.`
          : 'It counts as a line of its own for upkeep.'),
  barred: (sight) =>
    wizardsOnly(sight) ??
    (sight.options.forging === 'power'
      ? forbid('In this campaign a line is tapped all along its path, with no hook-ups.')
      : undefined),
  describe: ({ line, at }, sight) => `hook up ${listed(at.map(sight.where))} to the line ${line}`,
  stakes: ({ at }) => ({ action: 'forge-ley-line', provinces: at, bidders: 'wizards' }),
  plan(order, sight, figures) {
    const span = liveSpan(sight, order.line)
    if (isRefusal(span)) return span
    const most = sight.options.forging === 'discount' ? figures.batchMost : 1
    if (order.at.length > most)
      return forbid(`One action makes ${most === 1 ? 'one hook-up' : `at most ${most} hook-ups`}.`)
    const open = passedBy(sight, span.name)
    const wrong = order.at.find((id) => !open.includes(id))
    if (wrong !== undefined)
      return forbid(
        `${span.name} ${span.path.includes(wrong) ? 'is already tapped in' : 'does not pass through'} ${sight.where(wrong)}.`,
      )

    const isBatch = order.at.length > 1
    const chosenName = isBatch ? undefined : order.name
    const modifiers = [
      { label: 'hook-up', amount: figures.bonus },
      ...reforgingBonus(
        sight,
        order.at.map((id) => [id]),
      ),
    ]
    return (
      nameTaken(sight, chosenName) ?? {
        ...(isBatch && { gb: figures.batchGb, rp: order.at.length * figures.batchRpEach }),
        check: { target: figures.target, bid: order.rp, modifiers },
        succeed({ world }) {
          for (const at of order.at) {
            const hookName = chosenName ?? freeName(`${span.name}-${world.where(at)}`, world.domain(sight.me.id).lines)
            addLine(world, sight.me.id, (born) => newHookUp(hookName, span.name, at, born))
          }
        },
      }
    )
  },
})
