import { compareWhen } from '../../kernel/calendar.ts'
import type { ProvinceId, UnitId } from '../../kernel/ids.ts'
import { refuse, type Refusal } from '../../kernel/refusal.ts'
import { counted, spaced } from '../../kernel/words.ts'
import { unitsIn } from '../../world/armies.ts'
import type { Province } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import { isShip, type Unit } from '../../world/unit.ts'
import { drafted, inFullWar, optional, pick, several, type Field } from '../orders/fields.ts'
import { idsOf } from './armies.ts'

/** A field for some of the regent's units, in the province that an earlier field names. */
export function ownUnits(provinceKey: string): Field<readonly UnitId[] | undefined> {
  const unit = pick(
    'Units',
    (sight, draft) => drafted(sight, draft, provinceKey).flatMap((id) => idsOf(unitsIn(sight.me, id))),
    (id) => spaced(id.replace(/-(?=\d+$)/, ' no. ')),
  )
  return optional(several(unit), 'all that are there')
}

/** A field for one of the regent's named armies, in the province that an earlier field names. */
export function ownArmy(provinceKey: string): Field<string | undefined> {
  const army = pick(
    'Army',
    (sight, draft) =>
      drafted(sight, draft, provinceKey).flatMap((id) => unitsIn(sight.me, id).flatMap((unit) => unit.army ?? [])),
    String,
  )
  return inFullWar(optional(army, 'any'))
}

/** The units that an order names, or else all that are at hand, of one army if it names that. */
export function chooseUnits(
  all: readonly Unit[],
  ids: readonly UnitId[] | undefined,
  { name }: Province,
  army?: string,
): readonly Unit[] | Refusal {
  const atHand = army === undefined || ids ? all : all.filter((unit) => unit.army === army)
  const present = new Set(idsOf(atHand))
  const missing = ids?.find((id) => !present.has(id))
  if (missing !== undefined) return refuse('no-units', `There is no unit called ${missing} at hand in ${name}.`)
  if (atHand.length === 0)
    return refuse('no-units', `There are no units ${army === undefined ? '' : `of ${army} `}at hand in ${name}.`)
  return ids ? atHand.filter(({ id }) => ids.includes(id)) : atHand
}

/** The regent's units in a province that have had no marching orders in this round. */
export function idleUnits({ me, domain, now }: Sight, province: ProvinceId): Unit[] {
  const marching = new Set([
    ...domain.phase.marches.flatMap(({ owner, units }) => (owner === me.id ? units : [])),
    ...domain.routes.flatMap(({ ordered, units }) => (compareWhen(ordered, now) === 0 ? units : [])),
  ])
  return unitsIn(me, province).filter(({ id }) => !marching.has(id))
}

export function idleTroops(sight: Sight, province: ProvinceId): Unit[] {
  return idleUnits(sight, province).filter((unit) => !isShip(sight.ruleset, unit))
}

/** "3 units", "the Host of the North", "the army". */
export function describeChoice({
  units,
  army,
}: {
  units?: readonly UnitId[] | undefined
  army?: string | undefined
}): string {
  return units ? counted(units.length, 'unit') : (army ?? 'the army')
}
