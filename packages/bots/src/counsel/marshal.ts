import { kindOf } from '@leyline/rules/orders'
import { figuresOfUnit, type Unit } from '@leyline/rules/war'
import { distancesFrom, type Province } from '@leyline/rules/world'
import { sum, surplusOf } from '../budget.ts'
import { best, type Outlook, type Wish } from '../outlook.ts'
import { invaderOf, mightIn } from './forces.ts'

/** How many provinces away an army looks for something to do. */
const RANGE = 4
const UNITS_PER_PROVINCE = 3

function* recruiting({ sight, realm, budget, temper, chance }: Outlook): Iterable<Wish> {
  const { me, domain, ruleset } = sight
  const payOf = (unit: Unit): number => figuresOfUnit(ruleset, unit).pay
  const atWar = me.wars.length > 0
  const surplus = surplusOf(budget)
  if (surplus < 0 && domain.gb < -2 * surplus) {
    const dearest = best(me.units, payOf)
    if (dearest && payOf(dearest) > 0)
      yield { worth: 30, order: { do: 'disband', in: dearest.in, units: [dearest.id] } }
    return
  }
  if (!atWar && me.units.length >= UNITS_PER_PROVINCE * realm.length) return
  const allowed = budget.income * (temper.armament + (atWar ? 0.3 : 0)) - sum(me.units.map(payOf))
  const room = Math.min(allowed, surplus - 1 + (atWar ? domain.gb / 8 : 0))
  const camp = best(
    realm.filter((land) => invaderOf(land) === null && land.loyalty !== 'rebellious'),
    (land) => land.level + mightIn(sight, [me.id], land),
  )
  const kinds = Object.entries(ruleset.units).filter(
    ([, { pay, muster, strength, traits }]) =>
      pay > 0 &&
      pay <= room &&
      muster <= domain.gb / 2 &&
      strength >= pay &&
      !traits.includes('conjured') &&
      !traits.includes('mercenary'),
  )
  const [unit, figures] = chance.pick(kinds) ?? []
  if (!camp || !figures) return
  const count = atWar
    ? Math.max(1, Math.floor(Math.min(camp.level / 2, room / figures.pay, domain.gb / 2 / figures.muster)))
    : 1
  yield { worth: atWar ? 25 : 4, order: { do: 'muster', in: camp.id, unit, count } }
}

/** What it is worth to march on a province: to free one's own, or to take an enemy's or nobody's. */
function prizeOf({ sight: { me, domain }, temper }: Outlook, land: Province): number {
  if (land.ruler === me.id) return invaderOf(land) === null ? 0 : 20 + land.level
  const isOpen = land.ruler === null ? invaderOf(land) === null : me.wars.includes(land.ruler)
  if (isOpen && domain.instructions?.wants.includes(land.id)) return 19 + land.level
  if (land.ruler === null) return invaderOf(land) === null && temper.growth > 0 ? 4 + land.level : 0
  return me.wars.includes(land.ruler) ? temper.malice * (10 + land.level - 2 * land.castle) : 0
}

function* marching(outlook: Outlook): Iterable<Wish> {
  const { sight, realm } = outlook
  const { me } = sight
  const camps = [...new Set(me.units.map((unit) => unit.in))].map(sight.province)
  const rally = best(realm, (land) => mightIn(sight, [me.id], land) + land.level / 100)
  for (const camp of camps) {
    const headcount = me.units.filter((unit) => unit.in === camp.id).length
    const isToOccupy =
      camp.ruler !== me.id && camp.castle === 0 && prizeOf(outlook, camp) > 0 && kindOf(sight.ruleset, { do: 'occupy' })
    if (isToOccupy || camp.occupier === me.id || (camp.besieger === me.id && headcount >= camp.castle)) continue
    const might = mightIn(sight, [me.id], camp)
    const goals = [...distancesFrom(sight.province, [camp.id], RANGE)]
      .map(([id, distance]) => ({ land: sight.province(id), distance }))
      .map(({ land, distance }) => ({ land, worth: prizeOf(outlook, land) - 2 * distance }))
      .filter(({ land, worth }) => worth > 0 && land.id !== camp.id)
      .filter(({ land }) => might > mightIn(sight, me.wars, land) && (land.ruler === me.id || headcount >= land.castle))
    const goal = best(goals, ({ worth }) => worth)?.land ?? rally
    if (goal && goal.id !== camp.id) {
      yield { worth: 28, urgent: me.wars.length > 0, order: { do: 'move-troops', from: camp.id, to: goal.id } }
    }
  }
}

/** Raises the army that the income bears, leads it where it can win, and keeps what it takes. */
export function* marshal(outlook: Outlook): Iterable<Wish> {
  const { sight, temper } = outlook
  yield* recruiting(outlook)
  yield* marching(outlook)
  for (const id of new Set(sight.me.units.map((unit) => unit.in))) {
    const land = sight.province(id)
    if (land.ruler !== sight.me.id && land.occupier === null)
      yield { worth: 28, urgent: true, order: { do: 'occupy', in: id } }
  }
  for (const { id, level, ruler } of sight.conquests()) {
    yield { worth: 30 + level, order: { do: 'investiture', provinces: [id] } }
    if (ruler !== null && sight.domain.gb < 4) yield { worth: 5 * temper.malice, order: { do: 'pillage', in: id } }
  }
}
