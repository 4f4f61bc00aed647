import type { ProvinceId, RegentId, Viewer, When } from '@leyline/rules/kernel'
import { isFullWar } from '@leyline/rules/ruleset'
import {
  byUnit,
  isShip,
  regentsSeenBy,
  standardsOf,
  type ArmyStance,
  type ArmyRoute,
  type Unit,
} from '@leyline/rules/war'
import { listed } from '@leyline/rules/words'
import type { Regent, WorldState } from '@leyline/rules/world'
import { groups } from 'd3-array'

/** Troops or ships of one regent that stand together under one name and the same orders. */
export interface Force {
  readonly regent: RegentId
  readonly in: ProvinceId
  readonly units: readonly Unit[]
  readonly isFleet: boolean
  readonly army: string | null
  /** These three are known only with the regent's domain. */
  readonly commander?: string | undefined
  readonly stance?: ArmyStance | undefined
  readonly route?: ArmyRoute | undefined
  /** When it was seen, if it is out of sight now. */
  readonly reported?: When | undefined
}

function forcesOf(state: WorldState, regent: Regent, reported?: When): Force[] {
  const domain = isFullWar(state.options) && !reported ? state.domains.get(regent.id) : undefined
  const { routes = [], armyStances = [], commanders = [] } = domain ?? {}
  const [routeOf, stanceOf] = [byUnit(routes), byUnit(armyStances)]
  const standards = domain ? standardsOf(regent, domain) : []
  const keyOf = (unit: Unit): string => {
    const { stance, ratio, guard } = stanceOf.get(unit.id) ?? {}
    const orders = [stance, ratio, guard, routeOf.get(unit.id)?.path]
    return JSON.stringify([unit.in, isShip(state.ruleset, unit), unit.army ?? null, orders])
  }
  return groups(regent.units, keyOf).flatMap(([, units]) => {
    const [first] = units
    if (!first) return []
    const leader = units.some(({ id }) => standards.includes(id)) && commanders.find(({ army }) => army === first.army)
    return {
      regent: regent.id,
      in: first.in,
      units,
      isFleet: isShip(state.ruleset, first),
      army: first.army ?? null,
      commander: leader ? (leader.lieutenant ?? regent.name) : undefined,
      stance: stanceOf.get(first.id),
      route: routeOf.get(first.id),
      reported,
    }
  })
}

function gather(state: WorldState, viewer: Viewer): Force[] {
  const regents = regentsSeenBy(state, viewer)
  const sightings = state.options.armies === 'hidden' ? (state.domains.get(viewer)?.armiesSeen ?? []) : []
  const reports = sightings.flatMap(({ of, units, current, when }) => {
    const rival = current ? undefined : regents.find(({ id }) => id === of)
    if (!rival) return []
    const unseen = units.filter((unit) => !rival.units.some(({ id }) => id === unit.id))
    return forcesOf(state, { ...rival, units: unseen }, when)
  })
  return [...regents.flatMap((regent) => forcesOf(state, regent)), ...reports]
}

const lists = new WeakMap<WorldState['regents'], { grounds: readonly unknown[]; forces: readonly Force[] }>()

/** Every force that a viewer sees or has a report of, as the very same list until one changes. */
export function forcesKnownTo(state: WorldState, viewer: Viewer): readonly Force[] {
  const secrets = [...state.domains.values()].flatMap((domain) => [
    domain.armiesSeen,
    domain.routes,
    domain.armyStances,
    domain.commanders,
    domain.lieutenants,
  ])
  const grounds = [viewer, state.options, state.ruleset, ...secrets]
  const known = lists.get(state.regents)
  if (known && grounds.every((ground, index) => ground === known.grounds[index])) return known.forces
  const forces = gather(state, viewer)
  lists.set(state.regents, { grounds, forces })
  return forces
}

/** "Withdraws from an enemy 2 times as strong". */
export function describeStance(
  { stance, ratio = 1, guard = [] }: ArmyStance,
  where: (id: ProvinceId) => string,
): string {
  return {
    attack: 'Attacks',
    hold: 'Holds, and starts no battle',
    withdraw: `Withdraws from ${ratio === 1 ? 'any stronger enemy' : `an enemy ${ratio} times as strong`}`,
    intercept: `Intercepts in ${listed(guard.map(where))}`,
  }[stance]
}
