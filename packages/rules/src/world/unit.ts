import type { When } from '../kernel/calendar.ts'
import type { ProvinceId, RegentId, SpellId, UnitId } from '../kernel/ids.ts'
import { named } from '../kernel/maps.ts'
import { counted, listed, spaced } from '../kernel/words.ts'
import type { Ruleset, ShipFigures, UnitFigures } from './ruleset/ruleset.ts'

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
  /** The name of the army that it belongs to. */
  readonly army?: string | null | undefined
  /** The won battles that it has come through. */
  readonly wins?: number | undefined
  /** Troops at sea, who hold no ground until they land. */
  readonly aboard?: boolean | undefined
}

/** Where a unit fights. Troops who are aboard do so nowhere. */
export type Element = 'land' | 'sea'

export function freshUnit(kind: string, number: number, province: ProvinceId): Unit {
  return { id: `${kind}-${number}`, kind, in: province, health: FULL_HEALTH, blessed: false, obeys: null, until: null }
}

/** A campaign that has troops by the name of a ship has no such ship. */
export function shipOf(ruleset: Ruleset, { kind }: Pick<Unit, 'kind'>): ShipFigures | undefined {
  return named(ruleset.units, kind) ? undefined : named(ruleset.war.ships, kind)
}

export function isShip(ruleset: Ruleset, unit: Pick<Unit, 'kind'>): boolean {
  return shipOf(ruleset, unit) !== undefined
}

export function elementOf(ruleset: Ruleset, unit: Unit): Element | null {
  if (isShip(ruleset, unit)) return 'sea'
  return unit.aboard ? null : 'land'
}

/** How many troops these units can carry. */
export function roomAboard(ruleset: Ruleset, units: readonly Unit[]): number {
  return units.reduce((sum, unit) => sum + (shipOf(ruleset, unit)?.carries ?? 0), 0)
}

/** Troops, and then ships. */
export function kindsOfUnit(ruleset: Ruleset): string[] {
  return [...new Set([...Object.keys(ruleset.units), ...Object.keys(ruleset.war.ships)])]
}

export function isVeteran(ruleset: Ruleset, { wins = 0 }: Unit): boolean {
  return wins >= ruleset.war.veteranWins
}

/** A ship has no pay of its own, since a fleet is kept up as a whole. */
export function figuresOfUnit(ruleset: Ruleset, { kind }: Pick<Unit, 'kind'>): UnitFigures {
  const ship = shipOf(ruleset, { kind })
  if (ship) return { muster: ship.muster, pay: 0, strength: ship.strength, traits: [] }
  const figures = named(ruleset.units, kind)
  if (!figures) throw new Error(`The ruleset has no unit "${kind}"`)
  return figures
}

export function strengthOf(ruleset: Ruleset, units: readonly Unit[]): number {
  return units.reduce((sum, unit) => sum + (figuresOfUnit(ruleset, unit).strength * unit.health) / FULL_HEALTH, 0)
}

/** "2 units of archers, 1 unit of knights and 2 caravels". */
export function describeUnits(ruleset: Ruleset, units: readonly Pick<Unit, 'kind'>[]): string {
  const counts = new Map<string, number>()
  for (const { kind } of units) counts.set(kind, (counts.get(kind) ?? 0) + 1)
  return listed(
    [...counts].map(([kind, count]) =>
      isShip(ruleset, { kind }) ? counted(count, spaced(kind)) : `${counted(count, 'unit')} of ${spaced(kind)}`,
    ),
  )
}
