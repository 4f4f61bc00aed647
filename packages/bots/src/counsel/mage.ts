import { accessOf } from '@leyline/rules/ley'
import { isUnder, isWizard } from '@leyline/rules/world'
import { best, castOrder, type Outlook, type Wish } from '../outlook.ts'
import { mightIn } from './forces.ts'

const PEACEFUL_STUDIES = ['alchemy', 'ley-ward', 'protect-ley-line', 'ley-trap', 'demagogue', 'summoning']
const HOSTILE_STUDIES = ['alchemy', 'deactivate-ley-line', 'sunder-ley-line', 'mass-destruction', 'scry']

/** Studies realm spells, and casts those that have nothing to do with ley lines. */
export function* mage({ sight, near, temper, chance }: Outlook): Iterable<Wish> {
  const { me, domain } = sight
  if (!isWizard(me)) return
  const studies = temper.malice > 0 ? HOSTILE_STUDIES : PEACEFUL_STUDIES
  for (const [place, spell] of studies.filter((id) => !domain.spells.includes(id)).entries()) {
    yield { worth: (spell === 'alchemy' ? 16 : 8 - place) * temper.growth, order: { do: 'research', spell } }
  }

  const access = [...accessOf(sight)]
  const [tower] = best(access, ([, level]) => level) ?? []
  if (tower === undefined) return
  const bars = Math.min(12, Math.floor(domain.rp / 6))
  if (bars >= 3 && domain.gb < 6)
    yield { worth: 22 - 3 * domain.gb, urgent: true, order: castOrder('alchemy', tower, { gb: bars }) }
  yield { worth: 3 * temper.malice, order: castOrder('scry', tower, { target: chance.pick(near)?.id }) }
  const isManned = me.units.some((unit) => unit.in === tower)
  if (!isManned && domain.spells.includes('transport')) yield { worth: 8, order: castOrder('summoning', tower) }

  for (const land of access.map(([id]) => sight.province(id))) {
    const isHostile = me.wars.some((enemy) => enemy === land.ruler)
    if (isManned) yield { worth: isHostile ? 14 : 6, order: castOrder('transport', tower, { to: land.id }) }
    if (mightIn(sight, me.wars, land) > 0)
      yield { worth: 24, urgent: true, order: castOrder('mass-destruction', land.id) }
    for (const regent of me.wars) {
      const unit = sight.regent(regent).units.find((troop) => troop.in === land.id)?.id
      if (unit !== undefined) yield { worth: 13, order: castOrder('subversion', land.id, { regent, unit }) }
    }
    if (isUnder(land, 'warding') && land.ruler !== me.id) {
      yield { worth: 12 * temper.malice, order: castOrder('dispel-realm-magic', land.id, { target: 'warding' }) }
    }
    if (isHostile) yield { worth: 9, order: castOrder('demagogue', land.id, { steps: -1 }) }
    if (land.ruler !== me.id) continue
    if (me.wars.length > 0) yield { worth: 15, urgent: true, order: castOrder('summoning', land.id, { count: 2 }) }
    if (land.loyalty === 'rebellious') yield { worth: 18, order: castOrder('demagogue', land.id, { steps: 2 }) }
  }
}
