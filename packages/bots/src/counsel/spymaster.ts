import { holdingOf, isWizard, roomFor, usableLevel } from '@leyline/rules/world'
import type { Outlook, Wish } from '../outlook.ts'

/** Contests the holdings that stand in the regent's way, and sends out spies and rabble-rousers. */
export function* spymaster({ sight, lands, near, temper: { malice }, chance }: Outlook): Iterable<Wish> {
  const { me, options } = sight
  if (malice === 0) return
  for (const land of lands) {
    for (const { type, regent, level, contested } of land.holdings) {
      const isRival = holdingOf(land, me.id, type) !== undefined || (type === 'law' && land.ruler === me.id)
      if (regent === me.id || regent === me.liege || !isRival || roomFor(land, type) > 0) continue
      const worth = contested ? 13 : 6 + Math.min(level, 3)
      yield { worth: worth * malice, order: { do: 'contest', in: land.id, type, regent } }
    }
  }

  const foreign = near.filter(({ ruler }) => ruler !== null && ruler !== me.id)
  const hostile = foreign.filter(({ ruler }) => me.wars.some((enemy) => enemy === ruler))
  const covers = me.thief ? foreign.filter((land) => usableLevel(land, me.id, 'guild') !== undefined) : []
  const mark = chance.pick([covers, hostile, foreign].find((choices) => choices.length > 0) ?? [])
  if (!mark) return
  const subjects = options.sources === 'hidden' && isWizard(me) ? ['sources'] : ['treasury', 'orders', 'sabotage']
  yield {
    worth: 6 * malice,
    free: covers.includes(mark),
    order: { do: 'espionage', in: mark.id, subject: chance.pick(subjects), about: mark.ruler },
  }
  if (hostile.includes(mark)) yield { worth: 7 * malice, order: { do: 'agitate', in: mark.id, steps: -1 } }
}
