import type { When } from '../kernel/calendar.ts'
import type { ProvinceId, RegentId, UnitId } from '../kernel/ids.ts'
import type { Unit } from './unit.ts'

/** A march that goes on from round to round, until it ends or is replaced. */
export interface ArmyRoute {
  readonly units: readonly UnitId[]
  /** What is left of it, from where the units stand. */
  readonly path: readonly ProvinceId[]
  /** How many of its first steps are sea crossings. The ships stay where the last of those ends. */
  readonly bySea: number
  readonly ordered: When
}

export const STANCES = ['attack', 'hold', 'withdraw', 'intercept'] as const

/** How some units meet an enemy. Those that have no stance attack. */
export interface ArmyStance {
  readonly units: readonly UnitId[]
  readonly stance: (typeof STANCES)[number]
  /** How many times stronger an enemy must be for them to withdraw. */
  readonly ratio?: number | undefined
  /** Where they intercept. */
  readonly guard?: readonly ProvinceId[] | undefined
}

export interface Commander {
  readonly army: string
  /** Null is the regent. */
  readonly lieutenant: string | null
}

/** A rival's hidden units in one province, as a regent knows of them. */
export interface ArmySighting {
  readonly in: ProvinceId
  readonly of: RegentId
  readonly units: readonly Unit[]
  /** In sight now. Any other is a report, which is true of its date and never updates itself. */
  readonly current: boolean
  readonly when: When
}

/** Routes or stances, less these units. One that is left with none is gone. */
export function withoutUnits<G extends Pick<ArmyRoute, 'units'>>(groups: readonly G[], ids: readonly UnitId[]): G[] {
  const gone = new Set(ids)
  return groups
    .map((group) => ({ ...group, units: group.units.filter((id) => !gone.has(id)) }))
    .filter(({ units }) => units.length > 0)
}

/** The route or the stance of each unit that has one. */
export function byUnit<G extends Pick<ArmyRoute, 'units'>>(groups: readonly G[]): Map<UnitId, G> {
  return new Map(groups.flatMap((group) => group.units.map((id) => [id, group] as const)))
}
