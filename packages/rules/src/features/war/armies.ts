import type { RegentId } from '../../kernel/ids.ts'
import type { Province } from '../../world/province.ts'
import type { Regent } from '../../world/regent.ts'
import { freshUnit, type Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'

export function idsOf(units: readonly Unit[]): Unit['id'][] {
  return units.map(({ id }) => id)
}

/** Troops may enter their own land, an enemy's, a liege's or a vassal's, and land that nobody rules. */
export function mayEnter(marcher: Regent, { ruler }: Province, regentOf: (id: RegentId) => Regent): boolean {
  if (ruler === null || ruler === marcher.id || marcher.wars.includes(ruler)) return true
  return marcher.liege === ruler || regentOf(ruler).liege === marcher.id
}

export interface Levy extends Pick<Unit, 'kind' | 'in' | 'until'> {
  readonly count: number
}

export function raiseUnits(world: World, regent: RegentId, levy: Levy, reason: string): void {
  const { raised } = world.regent(regent)
  const units = Array.from({ length: levy.count }, (_, index) => ({
    ...freshUnit(levy.kind, raised + index + 1, levy.in),
    until: levy.until,
  }))
  world.announce({ type: 'units-raised', regent, units, reason })
}

export function loseUnits(world: World, regent: RegentId, units: readonly Unit[], reason: string): void {
  if (units.length > 0) world.announce({ type: 'units-lost', regent, units: idsOf(units), reason })
}
