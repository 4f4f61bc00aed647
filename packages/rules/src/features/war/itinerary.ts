import type { ProvinceId } from '../../kernel/ids.ts'
import { unitsNamed } from '../../world/armies.ts'
import type { ArmyRoute } from '../../world/forces.ts'
import type { Sight } from '../../world/sight.ts'
import { isShip, roomAboard, type Element, type Unit } from '../../world/unit.ts'
import { figuresOf } from '../orders/kind.ts'
import { costOfBorder, paceOf } from './pace.ts'
import { hasHostileCastle, isOpen, isWarded } from './passage.ts'

export const MARCH_FIGURES = { gb: 1, unitProvinces: 10 }
export type MarchFigures = Readonly<typeof MARCH_FIGURES>

/** What a force covers in one war move. */
export interface MarchLeg {
  readonly element: Element
  readonly units: readonly Unit[]
  /** The provinces that it enters. */
  readonly steps: readonly ProvinceId[]
}

/** A route cut into war moves, as far as the map allows. It takes no account of any other army. */
export interface Itinerary {
  readonly legs: readonly MarchLeg[]
  /** Why it stops short of the route's end, as a phrase. */
  readonly halt: string | null
}

/** The units of a route that are there to follow it. One that is subverted does not. */
export function followersOf({ me }: Sight, { units, path }: Pick<ArmyRoute, 'units' | 'path'>): Unit[] {
  return unitsNamed(me, units).filter((unit) => unit.in === path[0] && unit.obeys === null)
}

function obstacleBefore(sight: Sight, from: ProvinceId, to: ProvinceId): string | null {
  const warded = [from, to].find((id) => isWarded(sight, id))
  if (warded !== undefined) return `at the warding of ${sight.where(warded)}`
  return isOpen(sight, from, to) ? null : `at the border of ${sight.where(to)}, which is closed to them`
}

/** Undefined if the map has been redrawn, and the step is no longer there. */
function costOfStep(sight: Sight, from: ProvinceId, to: ProvinceId, element: Element): number | undefined {
  const land = sight.province(from)
  if (element === 'sea') return land.sea.find((crossing) => crossing.to === to)?.miles
  return land.borders.includes(to) ? costOfBorder(sight, land, sight.province(to)) : undefined
}

export function itineraryOf(
  sight: Sight,
  units: readonly Unit[],
  { path, bySea }: Pick<ArmyRoute, 'path' | 'bySea'>,
): Itinerary {
  const { ruleset } = sight
  const troops = units.filter((unit) => !isShip(ruleset, unit))
  const { points, miles } = paceOf(ruleset, units)
  const legs: (MarchLeg & { steps: ProvinceId[] })[] = []
  if (bySea > 0 && (troops.length === units.length || troops.length > roomAboard(ruleset, units)))
    return { legs, halt: 'for want of ships' }
  let left = 0
  for (const [index, to] of path.slice(1).entries()) {
    const from = path[index] ?? to
    const element = index < bySea ? 'sea' : 'land'
    if (element === 'land' && troops.length === 0) break
    const cost = costOfStep(sight, from, to, element)
    const halt = obstacleBefore(sight, from, to)
    if (halt !== null || cost === undefined) return { legs, halt: halt ?? `where the way to ${sight.where(to)} ends` }
    if (cost > left || legs.at(-1)?.element !== element) {
      legs.push({ element, units: element === 'sea' ? units : troops, steps: [] })
      left = element === 'sea' ? miles : points
    }
    legs.at(-1)?.steps.push(to)
    left -= cost
    const isAshore = index >= bySea - 1 && troops.length > 0
    if (isAshore && index < path.length - 2 && hasHostileCastle(sight, sight.province(to)))
      return { legs, halt: `at the castle of ${sight.where(to)}` }
  }
  return { legs, halt: null }
}

export function priceOfMarch(unitProvinces: number, figures: MarchFigures): number {
  return figures.gb * Math.ceil(unitProvinces / Math.max(1, figures.unitProvinces))
}

/** What the first round of these legs costs, in GB. */
export function priceOfRound({ ruleset }: Sight, legs: readonly MarchLeg[], figures: MarchFigures): number {
  const planned = legs.slice(0, ruleset.war.moves)
  return priceOfMarch(
    planned.reduce((sum, { units, steps }) => sum + units.length * steps.length, 0),
    figures,
  )
}

export function marchFiguresOf({ ruleset }: Sight): MarchFigures {
  return figuresOf({ id: 'move-troops', tag: { do: 'move-troops' }, figures: MARCH_FIGURES }, ruleset)
}
