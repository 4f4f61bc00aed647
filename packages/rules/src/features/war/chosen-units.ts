import type { ProvinceId, UnitId } from '../../kernel/ids.ts'
import { refuse, type Refusal } from '../../kernel/refusal.ts'
import { spaced } from '../../kernel/words.ts'
import { unitsIn } from '../../world/armies.ts'
import type { Province } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import type { Unit } from '../../world/unit.ts'
import { drafted, optional, pick, several, type Field } from '../orders/fields.ts'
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

/** The units that an order names, or all that are at hand if it names none. */
export function chooseUnits(
  atHand: readonly Unit[],
  ids: readonly UnitId[] | undefined,
  { name }: Province,
): readonly Unit[] | Refusal {
  const missing = ids?.find((id) => !atHand.some((unit) => unit.id === id))
  if (missing !== undefined) return refuse('no-units', `There is no unit called ${missing} at hand in ${name}.`)
  if (atHand.length === 0) return refuse('no-units', `There are no units at hand in ${name}.`)
  return ids ? atHand.filter(({ id }) => ids.includes(id)) : atHand
}

/** The regent's units in a province that have no marching orders yet. */
export function idleUnits({ me, domain }: Sight, province: ProvinceId): Unit[] {
  const marching = new Set(domain.phase.marches.flatMap(({ owner, units }) => (owner === me.id ? units : [])))
  return unitsIn(me, province).filter(({ id }) => !marching.has(id))
}
