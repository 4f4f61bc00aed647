import type { ProvinceId, RegentId, UnitId } from '../kernel/ids.ts'
import { named } from '../kernel/maps.ts'
import type { Domain } from './domain.ts'
import type { Regent } from './regent.ts'
import type { Ruleset } from './ruleset/ruleset.ts'
import type { WorldState } from './state.ts'
import { elementOf, freshUnit, isShip, type Element, type Unit } from './unit.ts'

export function unitsIn({ units }: Regent, province: ProvinceId): Unit[] {
  return units.filter((unit) => unit.in === province)
}

/** A regent's troops who are ashore in a province, or else his ships there. */
export function forceIn(ruleset: Ruleset, regent: Regent, province: ProvinceId, element: Element = 'land'): Unit[] {
  return unitsIn(regent, province).filter((unit) => elementOf(ruleset, unit) === element)
}

export function unitsNamed({ units }: Regent, ids: readonly UnitId[]): Unit[] {
  const wanted = new Set(ids)
  return units.filter(({ id }) => wanted.has(id))
}

/** The units that commanders ride with: the oldest of each army whose commander still serves. */
export function standardsOf({ units }: Regent, { commanders, lieutenants }: Domain): UnitId[] {
  return commanders
    .filter(({ lieutenant }) => lieutenant === null || lieutenants.includes(lieutenant))
    .flatMap(({ army }) => units.find((unit) => unit.army === army)?.id ?? [])
}

/** The regents who have an army, or else a fleet, in each province. */
export function armiesByProvince(state: WorldState, element: Element = 'land'): Map<ProvinceId, Set<RegentId>> {
  const armies = new Map<ProvinceId, Set<RegentId>>()
  for (const { id, units } of state.regents.values()) {
    for (const unit of units.filter((each) => elementOf(state.ruleset, each) === element))
      armies.set(unit.in, (armies.get(unit.in) ?? new Set<RegentId>()).add(id))
  }
  return armies
}

type Tally = Pick<Regent, 'raised' | 'launched'>

/** Numbers new units. A regent's troops are counted in one series, and each kind of ship in its own. */
export function enrol<U extends Pick<Unit, 'kind' | 'in'>>(
  ruleset: Ruleset,
  tally: Tally,
  levies: readonly U[],
): Tally & { units: (Unit & U)[] } {
  let { raised, launched } = tally
  const units = levies.map((levy) => {
    const { kind } = levy
    const number = isShip(ruleset, levy) ? (named(launched ?? {}, kind) ?? 0) + 1 : ++raised
    if (isShip(ruleset, levy)) launched = { ...launched, [kind]: number }
    const fresh = freshUnit(kind, number, levy.in)
    return { ...fresh, ...levy, id: fresh.id }
  })
  return { units, raised, ...(launched && { launched }) }
}
