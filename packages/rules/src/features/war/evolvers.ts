import type { WarEvent } from '@leyline/events'
import type { RegentId, UnitId } from '../../kernel/ids.ts'
import { enrol, unitsNamed } from '../../world/armies.ts'
import type { Domain } from '../../world/domain.ts'
import { withoutUnits, type ArmyRoute } from '../../world/forces.ts'
import {
  regentIn,
  unchanged,
  withDomain,
  withPhase,
  withRegent,
  type Evolvers,
  type WorldState,
} from '../../world/state.ts'
import { isShip, type Unit } from '../../world/unit.ts'
import { idsOf } from './armies.ts'

type UnitsMoved = Extract<WarEvent, { type: 'units-moved' }>

function withUnits(state: WorldState, regent: RegentId, ids: readonly UnitId[], change: Partial<Unit>): WorldState {
  const changed = new Set(ids)
  return withRegent(state, regent, ({ units }) => ({
    units: units.map((unit) => (changed.has(unit.id) ? { ...unit, ...change } : unit)),
  }))
}

/** Units move in public, and their routes and stances are known only with their regent's domain. */
function withOrders(state: WorldState, regent: RegentId, change: (domain: Domain) => Partial<Domain>): WorldState {
  return state.domains.has(regent) ? withDomain(state, regent, change) : state
}

/** What is left of a route for the units that have just moved. They lose it if they went any other way. */
function routeAfter(
  route: ArmyRoute,
  { units, from, via = [], to, how }: UnitsMoved,
  ships: ReadonlySet<UnitId>,
): ArmyRoute[] {
  const steps = via.length + 1
  const path = route.path.slice(steps)
  if ((how !== 'marched' && how !== 'sailed') || route.path[0] !== from || path[0] !== to || path.length < 2) return []
  const bySea = Math.max(0, route.bySea - steps)
  const moved = new Set(units)
  const going = route.units.filter((id) => moved.has(id) && (bySea > 0 || !ships.has(id)))
  return going.length > 0 ? [{ ...route, units: going, path, bySea }] : []
}

function moved(state: WorldState, event: UnitsMoved): WorldState {
  const { regent, units, to, how } = event
  const ships = new Set(idsOf(unitsNamed(regentIn(state, regent), units).filter((unit) => isShip(state.ruleset, unit))))
  const placed = withUnits(state, regent, units, { in: to })
  const embarked =
    how === 'sailed'
      ? withUnits(
          placed,
          regent,
          units.filter((id) => !ships.has(id)),
          { aboard: true },
        )
      : placed
  return withOrders(embarked, regent, ({ routes }) => ({
    routes: routes.flatMap((route) => [...routeAfter(route, event, ships), ...withoutUnits([route], units)]),
  }))
}

function lost(state: WorldState, regent: RegentId, ids: readonly UnitId[]): WorldState {
  const gone = new Set(ids)
  const fewer = withRegent(state, regent, ({ units }) => ({ units: units.filter(({ id }) => !gone.has(id)) }))
  return withOrders(fewer, regent, ({ routes, armyStances }) => ({
    routes: withoutUnits(routes, ids),
    armyStances: withoutUnits(armyStances, ids),
  }))
}

function withWar(state: WorldState, a: RegentId, b: RegentId, atWar: boolean): WorldState {
  const set = (current: WorldState, regent: RegentId, enemy: RegentId): WorldState =>
    withRegent(current, regent, ({ wars }) => ({
      wars: [...wars.filter((other) => other !== enemy), ...(atWar ? [enemy] : [])],
    }))
  return set(set(state, a, b), b, a)
}

export const warEvolvers: Evolvers<WarEvent> = {
  'war-declared': (state, { regent, on }) => withWar(state, regent, on, true),
  'peace-made': (state, event) => withWar(state, event.regent, event.with, false),
  'units-raised': (state, event) =>
    withRegent(state, event.regent, (regent) => ({
      ...enrol(state.ruleset, regent, event.units),
      units: [...regent.units, ...event.units],
    })),
  'units-listed': (state, { type: _, regent, ...roll }) => withRegent(state, regent, () => roll),
  'march-planned': (state, { regent, route }) =>
    withDomain(state, regent, ({ routes }) => ({ routes: [...withoutUnits(routes, route.units), route] })),
  'march-halted': (state, { regent, units, waiting }) =>
    waiting ? state : withDomain(state, regent, ({ routes }) => ({ routes: withoutUnits(routes, units) })),
  'army-stance-taken': (state, { regent, stance }) =>
    withDomain(state, regent, ({ armyStances }) => ({
      armyStances: [...withoutUnits(armyStances, stance.units), ...(stance.stance === 'attack' ? [] : [stance])],
    })),
  'commanders-named': (state, { regent, commanders }) => withDomain(state, regent, () => ({ commanders })),
  'march-ordered': (state, { regent, march }) =>
    withPhase(state, regent, ({ marches }) => ({ marches: [...marches, march] })),
  'units-moved': moved,
  'units-changed': (state, { regent, units, change }) => withUnits(state, regent, units, change),
  'units-lost': (state, { regent, units }) => lost(state, regent, units),
  'battle-fought': unchanged,
  'battle-rolled': unchanged,
  'victory-won': (state, event) =>
    withDomain(state, event.regent, ({ victories }) => ({ victories: [...victories, event.in] })),
}
