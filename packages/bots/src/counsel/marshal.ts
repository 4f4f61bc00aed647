import type { Options } from '@leyline/rules/ruleset'
import { figuresOfUnit, isShip, type Unit } from '@leyline/rules/war'
import type { Sight } from '@leyline/rules/world'
import { sum, surplusOf } from '../budget.ts'
import { best, type Counsellor, type Outlook, type Wish } from '../outlook.ts'
import { invaderOf, mightIn } from './forces.ts'
import { aimsFrom, isHoldingGround } from './war/aims.ts'
import { ally } from './war/ally.ts'
import { castellan } from './war/castellan.ts'
import { general } from './war/general.ts'
import { herald } from './war/herald.ts'
import { quartermaster } from './war/quartermaster.ts'
import { scoutmaster } from './war/scoutmaster.ts'

const UNITS_PER_PROVINCE = 3

function payOf({ ruleset }: Sight, unit: Unit): number {
  return figuresOfUnit(ruleset, unit).pay
}

function isInsolvent({ sight, budget }: Outlook): boolean {
  return surplusOf(budget) < 0 && sight.domain.gb < -2 * surplusOf(budget)
}

/** Lets the dearest troops go, or else a ship. Under full war this comes last, since the other orders name their units. */
function* disbanding({ sight }: Outlook): Iterable<Wish> {
  const paid = sight.me.units.filter((unit) => !unit.aboard && (payOf(sight, unit) > 0 || isShip(sight.ruleset, unit)))
  const dearest = best(paid, (unit) => payOf(sight, unit))
  if (dearest)
    yield {
      worth: sight.options.war === 'full' ? 2 : 30,
      order: { do: 'disband', in: dearest.in, units: [dearest.id] },
    }
}

function* recruiting({ sight, realm, budget, temper, chance }: Outlook): Iterable<Wish> {
  const { me, domain, ruleset } = sight
  const atWar = me.wars.length > 0
  const surplus = surplusOf(budget)
  if (!atWar && me.units.length >= UNITS_PER_PROVINCE * realm.length) return
  const allowed =
    budget.income * (temper.armament + (atWar ? 0.3 : 0)) - sum(me.units.map((unit) => payOf(sight, unit)))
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

function* marching(outlook: Outlook): Iterable<Wish> {
  const { sight, realm } = outlook
  const { me } = sight
  const camps = [...new Set(me.units.map((unit) => unit.in))].map(sight.province)
  const rally = best(realm, (land) => mightIn(sight, [me.id], land) + land.level / 100)
  for (const camp of camps) {
    const headcount = me.units.filter((unit) => unit.in === camp.id).length
    if (isHoldingGround(outlook, camp, headcount)) continue
    const might = mightIn(sight, [me.id], camp)
    const aim = aimsFrom(outlook, camp).find(
      ({ land }) => might > mightIn(sight, me.wars, land) && (land.ruler === me.id || headcount >= land.castle),
    )
    const goal = aim?.land ?? rally
    if (goal && goal.id !== camp.id) {
      yield { worth: 28, urgent: me.wars.length > 0, order: { do: 'move-troops', from: camp.id, to: goal.id } }
    }
  }
}

/** Who raises the army and who leads it, under each kind of war. */
const STAFF: Readonly<Record<Options['war'], { raising: Counsellor[]; leading: Counsellor[] }>> = {
  simple: { raising: [recruiting], leading: [marching] },
  full: { raising: [quartermaster, castellan], leading: [general, scoutmaster, herald, ally] },
}

/** Raises the army that the income bears, leads it where it can win, and keeps what it takes. */
export function* marshal(outlook: Outlook): Iterable<Wish> {
  const { sight, temper } = outlook
  const { raising, leading } = STAFF[sight.options.war]
  for (const officer of [...(isInsolvent(outlook) ? [disbanding] : raising), ...leading]) yield* officer(outlook)
  for (const id of new Set(sight.me.units.map((unit) => unit.in))) {
    const land = sight.province(id)
    if (land.ruler !== sight.me.id && land.occupier === null)
      yield { worth: 28, urgent: true, order: { do: 'occupy', in: id } }
  }
  for (const { id, level, ruler } of sight.conquests()) {
    yield { worth: 30 + level, order: { do: 'investiture', provinces: [id] } }
    // Under full war the province will rebel anyway, so its spoils are taken first.
    const spoils = sight.options.war === 'full' ? 70 : sight.domain.gb < 4 ? 5 : 0
    if (ruler !== null) yield { worth: spoils * temper.malice, order: { do: 'pillage', in: id } }
  }
}
