import type { RegentId } from '../../kernel/ids.ts'
import { enrol } from '../../world/armies.ts'
import type { Regent } from '../../world/regent.ts'
import type { Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'

type UnitChange = Partial<Pick<Unit, 'health' | 'blessed' | 'army' | 'wins' | 'aboard'>>

export function idsOf(units: readonly Unit[]): Unit['id'][] {
  return units.map(({ id }) => id)
}

/** One string for several, to key a map by. */
export function keyOf(...parts: string[]): string {
  return JSON.stringify(parts)
}

export function changeUnits(world: World, regent: RegentId, units: readonly Unit[], change: UnitChange): void {
  if (units.length > 0) world.tellOfUnits({ type: 'units-changed', regent, units: idsOf(units), change })
}

export interface Levy extends Pick<Unit, 'kind' | 'in' | 'until'> {
  readonly count: number
}

export function raiseUnits(world: World, regent: RegentId, levy: Levy, reason: string): void {
  const { count, ...each } = levy
  const { units } = enrol(
    world.state.ruleset,
    world.regent(regent),
    Array.from({ length: count }, () => each),
  )
  world.tellOfUnits({ type: 'units-raised', regent, units, reason })
}

export function loseUnits(world: World, regent: RegentId, units: readonly Unit[], reason: string): void {
  if (units.length > 0) world.tellOfUnits({ type: 'units-lost', regent, units: idsOf(units), reason })
}

/** States these regents' units, to whoever may know them. */
export function listUnits(world: World, regents: Iterable<Regent>): void {
  for (const { id: regent, units, raised, launched } of regents)
    if (raised > 0 || launched || units.length > 0)
      world.tellOfUnits({ type: 'units-listed', regent, units, raised, ...(launched && { launched }) })
}
