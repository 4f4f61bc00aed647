import type { When } from '../kernel/calendar.ts'
import type { ProvinceId, RegentId, SpellId, UnitId } from '../kernel/ids.ts'
import { named } from '../kernel/maps.ts'
import { counted, listed, spaced } from '../kernel/words.ts'
import type { Ruleset, UnitFigures } from './ruleset/ruleset.ts'

export const FULL_HEALTH = 4

/** A spell on a unit. */
export interface Charm {
  readonly spell: SpellId
  /** Taken from the enemy's rolls in a battle, by the unit's share of its army. */
  readonly attack: number
  /** Added to the unit's own roll. */
  readonly guard: number
  readonly until: When
}

export interface Unit {
  readonly id: UnitId
  readonly kind: string
  readonly in: ProvinceId
  /** Quarters of its full strength that it has left. */
  readonly health: number
  readonly blessed: boolean
  readonly charms?: readonly Charm[] | undefined
  /** The wizard who has subverted it for this round. */
  readonly obeys: RegentId | null
  /** When a conjured unit departs. */
  readonly until: When | null
}

export function freshUnit(kind: string, number: number, province: ProvinceId): Unit {
  return { id: `${kind}-${number}`, kind, in: province, health: FULL_HEALTH, blessed: false, obeys: null, until: null }
}

export function figuresOfUnit(ruleset: Ruleset, { kind }: Unit): UnitFigures {
  const figures = named(ruleset.units, kind)
  if (!figures) throw new Error(`The ruleset has no unit "${kind}"`)
  return figures
}

export function strengthOf(ruleset: Ruleset, units: readonly Unit[]): number {
  return units.reduce((sum, unit) => sum + (figuresOfUnit(ruleset, unit).strength * unit.health) / FULL_HEALTH, 0)
}

/** "2 units of archers and 1 unit of knights". */
export function describeUnits(units: readonly Pick<Unit, 'kind'>[]): string {
  const counts = new Map<string, number>()
  for (const { kind } of units) counts.set(kind, (counts.get(kind) ?? 0) + 1)
  return listed([...counts].map(([kind, count]) => `${counted(count, 'unit')} of ${spaced(kind)}`))
}
