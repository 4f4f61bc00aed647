import { compareIds, type ProvinceId, type RegentId } from '../../kernel/ids.ts'
import { forceIn, unitsIn } from '../../world/armies.ts'
import { isFullWar } from '../../world/ruleset/options.ts'
import { isShip, roomAboard, type Element, type Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { changeUnits, idsOf, loseUnits } from './armies.ts'
import type { Battlefield } from './battle.ts'
import type { Arrival } from './columns.ts'
import { isWarded, mayEnter } from './passage.ts'

/** A regent's units that take part in a field, and obey him. */
export function loyalIn(world: World, regent: RegentId, { in: id, element }: Battlefield): Unit[] {
  return forceIn(world.state.ruleset, world.regent(regent), id, element).filter(({ obeys }) => obeys === null)
}

/** The way that they came, or else their own land, or any that is open. None has an enemy in it. */
function refugeFrom(
  world: World,
  regent: RegentId,
  field: Battlefield,
  by: Element,
  arrivals: readonly Arrival[],
): ProvinceId | undefined {
  if (isWarded(world, field.in)) return undefined
  const sight = world.sight(regent)
  const { borders, sea } = world.province(field.in)
  const near = (by === 'land' ? borders : sea.map(({ to }) => to)).toSorted(compareIds).map(world.province)
  const dangers = [...new Set([by, field.element])]
  return [
    ...arrivals
      .filter((came) => came.regent === regent && came.in === field.in && came.element === by)
      .map(({ from }) => world.province(from)),
    ...near.filter(({ ruler }) => ruler === regent),
    ...near.filter((province) => mayEnter(sight, province)),
  ].find(
    ({ id }) =>
      !isWarded(world, id) &&
      sight.me.wars.every((enemy) =>
        dangers.every((element) => loyalIn(world, enemy, { in: id, element }).length === 0),
      ),
  )?.id
}

export function troopsAboard(world: World, regent: RegentId, id: ProvinceId): Unit[] {
  return unitsIn(world.regent(regent), id).filter(({ aboard }) => aboard)
}

/** The troops for whom a beaten or battered fleet has no room left go down with their ships, the newest first. */
export function drown(world: World, regent: RegentId, id: ProvinceId): void {
  const room = roomAboard(world.state.ruleset, unitsIn(world.regent(regent), id))
  loseUnits(world, regent, troopsAboard(world, regent, id).slice(room), `with their ships off ${world.where(id)}`)
}

interface Flight {
  readonly to: ProvinceId
  /** With any ships that carry them, or troops whom they carry. */
  readonly units: readonly Unit[]
}

function flightOf(
  world: World,
  regent: RegentId,
  field: Battlefield,
  units: readonly Unit[],
  arrivals: readonly Arrival[],
): Flight | undefined {
  const { ruleset, options } = world.state
  const by = (element: Element, going: readonly Unit[]): Flight | undefined => {
    const to = going.length > 0 ? refugeFrom(world, regent, field, element, arrivals) : undefined
    return to === undefined ? undefined : { to, units: going }
  }
  if (field.element === 'sea')
    return by('sea', [...units, ...troopsAboard(world, regent, field.in).slice(0, roomAboard(ruleset, units))])
  const ships = isFullWar(options) ? loyalIn(world, regent, { in: field.in, element: 'sea' }) : []
  const passengers = troopsAboard(world, regent, field.in)
  const embarking = units.slice(0, Math.max(0, roomAboard(ruleset, ships) - passengers.length))
  const oversea = by('sea', embarking.length > 0 ? [...embarking, ...passengers, ...ships] : [])
  const cameBySea = arrivals.some((came) => came.regent === regent && came.in === field.in && came.element === 'sea')
  return cameBySea && oversea && embarking.length === units.length ? oversea : (by('land', units) ?? oversea)
}

function flee(
  world: World,
  regent: RegentId,
  { in: from, move }: Battlefield,
  { to, units }: Flight,
  how: 'retreated' | 'withdrew',
): void {
  world.tellOfUnits({ type: 'units-moved', regent, units: idsOf(units), from, to, how, ...(move && { move }) })
  // They stay on board until the next war move, so that they cannot fall in among an enemy's army.
  const carried = units.some((unit) => isShip(world.state.ruleset, unit))
    ? units.filter((unit) => !isShip(world.state.ruleset, unit))
    : []
  changeUnits(
    world,
    regent,
    carried.filter(({ aboard }) => !aboard),
    { aboard: true },
  )
}

/** Beaten units leave the field, and those that cannot are lost. */
export function retreat(world: World, regent: RegentId, field: Battlefield, arrivals: readonly Arrival[]): void {
  const units = loyalIn(world, regent, field)
  const flight = units.length > 0 ? flightOf(world, regent, field, units, arrivals) : undefined
  if (flight) flee(world, regent, field, flight, 'retreated')
  loseUnits(world, regent, loyalIn(world, regent, field), `with no way out of ${world.where(field.in)}`)
  if (field.element === 'sea') drown(world, regent, field.in)
}

/** Units leave before a battle, if all of them can. */
export function withdraw(
  world: World,
  regent: RegentId,
  field: Battlefield,
  units: readonly Unit[],
  arrivals: readonly Arrival[],
): void {
  const flight = units.length > 0 ? flightOf(world, regent, field, units, arrivals) : undefined
  if (flight && units.every((unit) => flight.units.includes(unit))) flee(world, regent, field, flight, 'withdrew')
}
