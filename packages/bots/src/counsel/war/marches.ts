import { isRefusal, isSame } from '@leyline/rules/kernel'
import { byUnit, previewRoute, routeFor, type ArmyStance, type RoutePreview, type Unit } from '@leyline/rules/war'
import type { Province, Sight } from '@leyline/rules/world'
import type { Wish } from '../../outlook.ts'
import { embarked, idsOf, type Camp } from './camps.ts'

/** A way that some units could take, as the player's own preview would show it. */
export interface Expedition extends RoutePreview {
  readonly from: Province
  readonly to: Province
  readonly units: readonly Unit[]
}

export type Posture = Omit<ArmyStance, 'units'>

/** Undefined unless the units can get all the way. */
export function marchOf(sight: Sight, units: readonly Unit[], from: Province, to: Province): Expedition | undefined {
  const route = routeFor(sight, { from: from.id, units: idsOf(units) }, to.id)
  const preview = isRefusal(route) ? undefined : previewRoute(sight, route)
  return preview?.halt === null ? { ...preview, from, to, units } : undefined
}

/** Overland, or aboard the ships at hand. The way that takes more troops comes first, and of equals the quicker. */
export function marchesOf(sight: Sight, { land, troops, ships }: Camp, to: Province): Expedition[] {
  const aboard = embarked(sight, troops, ships)
  const overland = marchOf(sight, troops, land, to)
  const oversea = aboard.length > 0 ? marchOf(sight, [...aboard, ...ships], land, to) : undefined
  const isSeaBetter =
    aboard.length === troops.length && (oversea?.legs.length ?? Infinity) < (overland?.legs.length ?? 0)
  return (isSeaBetter ? [oversea, overland] : [overland, oversea]).filter((march) => march !== undefined)
}

/** A route lasts, so units that are already on their way need no order. */
export function* setOut({ me, domain }: Sight, { from, to, units }: Expedition): Iterable<Wish> {
  const routes = byUnit(domain.routes)
  if (units.every(({ id }) => routes.get(id)?.path.at(-1) === to.id)) return
  yield {
    worth: 28,
    urgent: me.wars.length > 0,
    order: { do: 'move-troops', from: from.id, to: to.id, units: idsOf(units) },
  }
}

export function* adopt({ domain }: Sight, land: Province, units: readonly Unit[], posture: Posture): Iterable<Wish> {
  const stances = byUnit(domain.armyStances)
  const isAdopted = ({ id }: Unit): boolean => {
    const { stance = 'attack', ratio, guard } = stances.get(id) ?? {}
    return stance === posture.stance && ratio === posture.ratio && isSame(guard, posture.guard)
  }
  if (!units.every(isAdopted))
    yield { worth: 12, order: { do: 'army-stance', in: land.id, ...posture, units: idsOf(units) } }
}

/** Stays in place. Only holding ends a route, so units that are on one hold for a round first. */
export function* stand(sight: Sight, land: Province, units: readonly Unit[], posture: Posture): Iterable<Wish> {
  const routes = byUnit(sight.domain.routes)
  if (units.some(({ id }) => routes.has(id)))
    yield { worth: 28, order: { do: 'army-stance', in: land.id, stance: 'hold', units: idsOf(units) } }
  else if (sight.me.wars.length > 0) yield* adopt(sight, land, units, posture)
}
