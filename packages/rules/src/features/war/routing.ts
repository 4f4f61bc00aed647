import type { ProvinceId, UnitId } from '../../kernel/ids.ts'
import { forbid, isRefusal, refuse, type Refusal } from '../../kernel/refusal.ts'
import { counted } from '../../kernel/words.ts'
import type { ArmyRoute } from '../../world/forces.ts'
import { neighbours, shortestPath } from '../../world/geography.ts'
import type { Sight } from '../../world/sight.ts'
import { isShip, roomAboard, type Unit } from '../../world/unit.ts'
import { idsOf } from './armies.ts'
import { chooseUnits, idleUnits } from './chosen-units.ts'
import { paceOf } from './pace.ts'
import { isOpen, isWarded, refusePassage } from './passage.ts'
import { Ways, type Conveyance, type OpenWay } from './ways.ts'

/** The fields of `move-troops`, less its destination. */
export interface Departure {
  readonly from: ProvinceId
  readonly via?: readonly ProvinceId[] | undefined
  readonly army?: string | undefined
  readonly units?: readonly UnitId[] | undefined
}

/** A form asks after every destination in turn, and one search answers for them all. */
const searches = new WeakMap<Sight, Map<string, Ways>>()

export function waysOf(
  sight: Sight,
  from: ProvinceId,
  units: readonly Unit[],
  means: Conveyance,
  via?: readonly ProvinceId[],
): Ways {
  const pace = paceOf(sight.ruleset, units)
  const key = JSON.stringify([from, pace, means, via])
  const known = searches.get(sight) ?? new Map<string, Ways>()
  const ways = known.get(key) ?? new Ways(sight, from, pace, means, via)
  searches.set(sight, known.set(key, ways))
  return ways
}

/** The troops and ships that an order would set out with. */
function forceOf(sight: Sight, { from, army, units }: Departure): { troops: Unit[]; ships: Unit[] } | Refusal {
  const idle = idleUnits(sight, from)
  const chosen = chooseUnits(idle, units, sight.province(from), army)
  if (isRefusal(chosen)) return chosen
  const isAfloat = (unit: Unit): boolean => isShip(sight.ruleset, unit)
  const ships = chosen.filter(isAfloat)
  // An army that is called by its name takes the ships in port if it has none of its own.
  const borrowed = !units && ships.length === 0 ? idle.filter(isAfloat) : []
  return { troops: chosen.filter((unit) => !isAfloat(unit)), ships: [...ships, ...borrowed] }
}

function refuseCrossing(sight: Sight, troops: readonly Unit[], ships: readonly Unit[]): Refusal | undefined {
  const room = roomAboard(sight.ruleset, ships)
  if (room >= troops.length) return undefined
  const has = ships.length === 0 ? 'No ships leave with these' : `Those that leave with these have room for ${room}`
  return refuse(
    'no-units',
    `Troops cross the sea only aboard ships. ${has}: room for ${counted(troops.length - room, 'more unit')} is lacking.`,
  )
}

function refuseWay(
  sight: Sight,
  from: ProvinceId,
  to: ProvinceId,
  troops: readonly Unit[],
  ships: readonly Unit[],
): Refusal {
  const ends = `from ${sight.where(from)} to ${sight.where(to)}`
  if (troops.length === 0) return refuse('no-war', `No sea lane ${ends} is open to your ships.`)
  const steps: typeof neighbours = (land) =>
    neighbours(land).filter((next) => isOpen(sight, land.id, next) && !isWarded(sight, next))
  const path = shortestPath(sight.province, from, to, steps) ?? []
  const port = path.slice(0, -1).find((id, index) => !sight.province(id).borders.includes(path[index + 1] ?? id))
  if (port === undefined || port === from) return refuse('no-war', `No way ${ends} is open to your troops.`)
  const lack = refuseCrossing(sight, troops, ships)?.message ?? ''
  return forbid(
    `The way ${ends} crosses the sea. March to ${sight.where(port)} first, and take ship there. ${lack}`.trim(),
  )
}

/** The route that an order sets. Ships go along only if they are named, or the way by sea is the quicker. */
export function routeFor(sight: Sight, departure: Departure, to: ProvinceId): ArmyRoute | Refusal {
  const { from, via } = departure
  const force = forceOf(sight, departure)
  if (isRefusal(force)) return force
  const refusal = refusePassage(sight, from, to)
  if (refusal) return refusal
  const { troops, ships } = force
  const taking = (units: readonly Unit[], { path, bySea }: OpenWay): ArmyRoute => ({
    units: idsOf(units),
    path,
    bySea,
    ordered: sight.now,
  })
  const all = [...troops, ...ships]
  const mustSail = troops.length === 0 || (departure.units !== undefined && ships.length > 0)
  const lack = refuseCrossing(sight, troops, ships)
  const overland = mustSail ? undefined : waysOf(sight, from, troops, 'land', via).to(to)
  if (overland && lack) return taking(troops, overland)
  const oversea = waysOf(sight, from, all, troops.length > 0 ? 'landing' : 'sea', via).to(to, overland?.time)
  if (overland && overland.time <= (oversea?.time ?? Infinity)) return taking(troops, overland)
  if (oversea) return lack ?? taking(all, oversea)
  if (mustSail && troops.length > 0)
    return forbid(
      `No way that starts by sea leads from ${sight.where(from)} to ${sight.where(to)}. Leave the ships out to go by land.`,
    )
  return refuseWay(sight, from, to, troops, ships)
}

/** Where an order could send its units within so many war moves, or thereabouts, if there is room aboard. */
export function destinationsOf(sight: Sight, departure: Departure, limit = Infinity): ProvinceId[] {
  const force = forceOf(sight, departure)
  if (isRefusal(force)) return []
  const { troops, ships } = force
  const reached = (units: readonly Unit[], means: Conveyance): ProvinceId[] =>
    waysOf(sight, departure.from, units, means, departure.via).reached(limit)
  const ends =
    troops.length === 0
      ? reached(ships, 'sea')
      : [...reached(troops, 'land'), ...(ships.length > 0 ? reached([...troops, ...ships], 'landing') : [])]
  return [...new Set(ends)].filter((id) => id !== departure.from)
}
