import { compareIds, type ProvinceId, type RegentId } from '../../kernel/ids.ts'
import { isSame } from '../../kernel/same.ts'
import { unitsIn } from '../../world/armies.ts'
import type { ArmySighting } from '../../world/forces.ts'
import type { WorldState } from '../../world/state.ts'
import { elementOf, type Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'

type Army = Pick<ArmySighting, 'of' | 'units'>

/** How long a report of an army stays on the map. */
const TURNS_REMEMBERED = 4

/** All of a unit that shows. Its fields are named one by one, so that equal sightings compare as equal. */
function asSeen({ id, kind, in: place, health, blessed, charms = [], until, army, wins, aboard }: Unit): Unit {
  const marks = {
    ...(charms.length > 0 && { charms }),
    ...(army && { army }),
    ...(wins && { wins }),
    ...(aboard && { aboard }),
  }
  return { id, kind, in: place, health, blessed, obeys: null, until, ...marks }
}

function censusOf({ regents }: WorldState): Map<ProvinceId, Army[]> {
  const census = new Map<ProvinceId, { of: RegentId; units: Unit[] }[]>()
  for (const { id: of, units } of [...regents.values()].sort((a, b) => compareIds(a.id, b.id))) {
    for (const unit of units) {
      const armies = census.get(unit.in) ?? []
      if (armies.at(-1)?.of !== of) armies.push({ of, units: [] })
      armies.at(-1)?.units.push(asSeen(unit))
      census.set(unit.in, armies)
    }
  }
  return census
}

function showInvaders(world: World): void {
  const { ruleset, regents } = world.state
  for (const { id: regent, units: all, shown = [] } of regents.values()) {
    const isShown = (unit: Unit): boolean => {
      const { occupier, besieger, blockader } = world.province(unit.in)
      const element = elementOf(ruleset, unit)
      return element !== null && (element === 'sea' ? blockader : (occupier ?? besieger)) === regent
    }
    const units = all.filter(isShown).map(asSeen)
    if (!isSame<readonly Unit[]>(units, shown)) world.announce({ type: 'army-shown', regent, units })
  }
}

function look(world: World, regent: RegentId, census: ReadonlyMap<ProvinceId, readonly Army[]>): void {
  const watched = world.sight(regent).watched
  const keyOf = (id: ProvinceId, of: RegentId): string => JSON.stringify([id, of])
  const known = new Map(
    world
      .domain(regent)
      .armiesSeen.filter(({ current }) => current)
      .map((seen) => [keyOf(seen.in, seen.of), seen.units]),
  )
  const inSight = new Set<string>()
  for (const id of [...watched].sort(compareIds)) {
    for (const { of, units } of census.get(id)?.filter((army) => army.of !== regent) ?? []) {
      inSight.add(keyOf(id, of))
      if (!isSame(known.get(keyOf(id, of)), units))
        world.confide({ type: 'army-seen', regent, in: id, of, units, current: true })
    }
  }
  for (const { when, ...seen } of world.domain(regent).armiesSeen) {
    const forget = (): void => world.confide({ type: 'army-seen', regent, ...seen, units: [] })
    if (!seen.current) {
      if (when.turn + TURNS_REMEMBERED < world.state.now.turn) forget()
    } else if (!inSight.has(keyOf(seen.in, seen.of))) {
      // Under his eyes, he can tell the units that marched off from those that fell or went home.
      const living = new Set(world.regent(seen.of).units.map(({ id }) => id))
      const units = seen.units.filter(({ id }) => !watched.has(seen.in) || living.has(id))
      if (units.length > 0) world.confide({ type: 'army-seen', regent, ...seen, units, current: false })
      if (units.length < seen.units.length) forget()
    }
  }
}

/** Where armies are hidden, tells each regent what has come into his sight or left it, and everyone what is shown to all. */
export function lookAround(world: World): void {
  if (world.state.options.armies === 'public') return
  showInvaders(world)
  const census = censusOf(world.state)
  for (const regent of [...world.state.domains.keys()].sort(compareIds)) look(world, regent, census)
}

/** Gives the rivals' armies in a province. Where they are hidden, they go on the regent's map as they stood that day. */
export function glimpse(world: World, regent: RegentId, id: ProvinceId): Army[] {
  const armies = [...world.state.regents.values()]
    .map(({ id: of, units }) => ({ of, units: units.filter((unit) => unit.in === id).map(asSeen) }))
    .filter(({ of, units }) => of !== regent && units.length > 0)
    .sort((a, b) => compareIds(a.of, b.of))
  if (world.state.options.armies === 'hidden' && !world.sight(regent).watched.has(id)) {
    const gone = world
      .domain(regent)
      .armiesSeen.filter((seen) => seen.in === id && armies.every(({ of }) => of !== seen.of))
    for (const { when: _, ...seen } of gone) world.confide({ type: 'army-seen', regent, ...seen, units: [] })
    for (const army of armies) world.confide({ type: 'army-seen', regent, in: id, ...army, current: false })
  }
  return armies
}

/** Those who fought see what is left of everyone on the field, even if they must leave it or have nobody left. */
export function seeField(world: World, id: ProvinceId, sides: readonly RegentId[]): void {
  if (world.state.options.armies === 'public') return
  for (const regent of sides) {
    for (const { of, units: known } of world
      .domain(regent)
      .armiesSeen.filter((seen) => seen.current && seen.in === id)) {
      const units = unitsIn(world.regent(of), id).map(asSeen)
      if (!isSame<readonly Unit[]>(known, units))
        world.confide({ type: 'army-seen', regent, in: id, of, units, current: true })
    }
  }
}

/** Units that passed through a province, and did not stop there. */
export interface PassingArmy extends Army {
  readonly through: ProvinceId
}

/** Where armies are hidden, those who watch a province see what passes through it. */
export function seePassages(world: World, passages: readonly PassingArmy[]): void {
  if (world.state.options.armies === 'public' || passages.length === 0) return
  for (const regent of [...world.state.domains.keys()].sort(compareIds)) {
    const watched = world.sight(regent).watched
    for (const { of, through, units } of passages.filter((each) => each.of !== regent && watched.has(each.through))) {
      const passing = units.map((unit) => asSeen({ ...unit, in: through }))
      world.confide({ type: 'army-seen', regent, in: through, of, units: passing, current: false })
    }
  }
}
