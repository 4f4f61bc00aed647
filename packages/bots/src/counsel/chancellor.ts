import { isCursed } from '@leyline/rules/world'
import { surplusOf } from '../budget.ts'
import type { Outlook, Wish } from '../outlook.ts'
import { courtFor } from './treasurer.ts'

const DEPUTIES = [
  'Aldith',
  'Bertram',
  'Cressida',
  'Dunstan',
  'Elowen',
  'Fulke',
  'Gisela',
  'Hamon',
  'Isolde',
  'Joscelin',
]

/** Keeps what the regent has: answers events, mends contested holdings, calms unrest and finds ready money. */
export function* chancellor(outlook: Outlook): Iterable<Wish> {
  const { sight, lands, realm, budget, temper, chance } = outlook
  const { me, domain, ruleset } = sight
  for (const event of new Set(domain.troubles.map((trouble) => trouble.event))) {
    yield { worth: 40, urgent: true, order: { do: 'answer-event', event } }
  }
  for (const { id, holdings } of lands) {
    for (const { type, level } of holdings.filter(({ regent, contested }) => regent === me.id && contested)) {
      yield { worth: 18 + 2 * level, urgent: true, order: { do: 'rule-holding', in: id, type } }
    }
  }
  for (const { id, loyalty, level } of realm) {
    const worth = { rebellious: 14 + level, poor: 5 + level, average: 0, high: 0 }[loyalty]
    yield { worth, order: { do: 'agitate', in: id, steps: 1 } }
  }

  const bars = Math.floor(domain.coin / ruleset.coinPerBar)
  if (bars > 0) yield { worth: 30, order: { do: 'finances', into: 'bars', gb: bars } }
  if (domain.gb < 2) yield { worth: 1, order: { do: 'ply-trade' } }
  if (domain.lieutenants.length === 0 && surplusOf(budget) >= 5) {
    yield { worth: 12 * temper.growth, order: { do: 'lieutenant', name: chance.pick(DEPUTIES) } }
  }
  if (Number(courtFor(outlook)) > Number(domain.court))
    yield { worth: 14 * temper.growth, order: { do: 'raise-court' } }
  if (domain.rp > 1.8 * me.bloodline) yield { worth: temper.growth, order: { do: 'raise-bloodline' } }
  if (!isCursed(domain) && !domain.stances.some(({ against }) => against === 'contest')) {
    yield { worth: 5, order: { do: 'stance', side: 'oppose', against: 'contest', rp: 2 } }
  }
}
