import type { ProvinceId, RegentId } from '../kernel/ids.ts'
import type { Regent } from './regent.ts'
import type { WorldState } from './state.ts'
import type { Unit } from './unit.ts'

export function unitsIn({ units }: Regent, province: ProvinceId): Unit[] {
  return units.filter((unit) => unit.in === province)
}

/** The regents who have an army in each province. */
export function armiesByProvince(state: WorldState): Map<ProvinceId, Set<RegentId>> {
  const armies = new Map<ProvinceId, Set<RegentId>>()
  for (const { id, units } of state.regents.values()) {
    for (const unit of units) armies.set(unit.in, (armies.get(unit.in) ?? new Set<RegentId>()).add(id))
  }
  return armies
}
