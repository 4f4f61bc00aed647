import { compareWhen } from '../../kernel/calendar.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { byUnit, type ArmyRoute } from '../../world/forces.ts'
import { isShip, type Element, type Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { glimpse, lookAround } from '../intrigue/lookout.ts'
import { changeUnits, keyOf } from './armies.ts'
import { contestFields } from './battlefields.ts'
import { advance, columnsOfRound, type Arrival, type MarchingColumn } from './columns.ts'
import { guardedBy, readySallies, sallyForth } from './interception.ts'
import { followersOf, itineraryOf, marchFiguresOf, priceOfRound } from './itinerary.ts'
import { recordProgress } from './movement.ts'
import { hasHostileCastle } from './passage.ts'

/** The war moves of one round of full war. Units are known in its sets by their owner and id. */
export class WarMoves {
  /** The units that have moved or fought. */
  readonly busy = new Set<string>()
  /** Those that march no further in this round: they have fought, or were not paid. */
  readonly #stopped = new Set<string>()
  readonly #world: World
  readonly #initiativeOrder: readonly RegentId[]

  constructor(world: World, initiativeOrder: readonly RegentId[]) {
    this.#world = world
    this.#initiativeOrder = initiativeOrder
  }

  play(): void {
    for (const regent of this.#initiativeOrder) this.#payMarches(regent)
    for (let move = 1; move <= this.#world.state.ruleset.war.moves; move++) {
      const recorded = this.#world.entries.length
      this.#playMove(move)
      if (this.#world.entries.length === recorded) break
    }
  }

  /** A route that was ordered in this round was paid for with its order. */
  #payMarches(regent: RegentId): void {
    const world = this.#world
    for (const route of world
      .domain(regent)
      .routes.filter(({ ordered }) => compareWhen(ordered, world.state.now) !== 0)) {
      const sight = world.sight(regent)
      const gb = priceOfRound(sight, itineraryOf(sight, followersOf(sight, route), route).legs, marchFiguresOf(sight))
      const label = `On the way to ${world.where(route.path.at(-1) ?? '')}`
      if (gb <= Math.max(0, sight.domain.gb)) book(world, regent, 'Marching', [{ label, gb: -gb }])
      else {
        this.#halt(regent, route, 'for want of gold', true)
        for (const id of route.units) this.#stopped.add(keyOf(regent, id))
      }
    }
  }

  #halt(
    regent: RegentId,
    { units, path: [at = ''] }: Pick<ArmyRoute, 'units' | 'path'>,
    reason: string,
    waiting = false,
  ): void {
    this.#world.confide({ type: 'march-halted', regent, units, in: at, reason, ...(waiting && { waiting }) })
  }

  #columnsOf(regent: RegentId, rank: number): MarchingColumn[] {
    const { routes, armyStances } = this.#world.domain(regent)
    if (routes.length === 0) return []
    const sight = this.#world.sight(regent)
    const stances = byUnit(armyStances)
    return routes.flatMap((route): MarchingColumn[] => {
      const followers = followersOf(sight, route)
      const [start] = route.path
      if (
        start === undefined ||
        followers.length === 0 ||
        route.units.some((id) => this.#stopped.has(keyOf(regent, id)))
      )
        return []
      const { legs, halt } = itineraryOf(sight, followers, route)
      const [leg] = legs
      if (!leg) {
        this.#halt(regent, route, halt ?? 'with no troops left to march')
        return []
      }
      const units = leg.units.map(({ id }) => id)
      const isWary = units.every((id) => stances.get(id)?.stance === 'hold')
      return [{ owner: regent, units, element: leg.element, fightsFor: regent, rank, start, steps: leg.steps, isWary }]
    })
  }

  #playMove(move: number): void {
    const [world, order] = [this.#world, this.#initiativeOrder]
    const disembarked = this.#land()
    const columns = [
      ...order.flatMap((regent, rank) => this.#columnsOf(regent, rank)),
      ...(move === 1 ? columnsOfRound(world, order) : []),
    ]
    const sallies = readySallies(world, order, columns, this.#stopped)
    const progress = advance(world, columns, guardedBy(sallies))
    const arrivals = recordProgress(world, progress, move)
    for (const { column, at, balkedAt } of progress) {
      if (balkedAt === undefined) continue
      glimpse(world, column.owner, balkedAt)
      this.#halt(column.owner, { units: column.units, path: [at] }, `rather than attack ${world.where(balkedAt)}`)
    }
    const sally = (element: Element): void => {
      const called = sallyForth(
        world,
        sallies.filter(({ column }) => column.element === element),
        arrivals,
      )
      arrivals.push(...recordProgress(world, advance(world, called), move, true))
    }
    // Fleets fight first, and then what is left of their troops goes ashore.
    sally('sea')
    if (arrivals.length + disembarked.size > 0) lookAround(world)
    const recorded = world.entries.length
    this.#fight(move, 'sea', arrivals)
    for (const { regent, units } of arrivals) for (const id of units) disembarked.delete(keyOf(regent, id))
    const landing = new Set([...disembarked, ...this.#land()])
    sally('land')
    if (world.entries.length > recorded) lookAround(world)
    const ashore = world.entries.length
    this.#fight(move, 'land', arrivals, landing)
    this.#haltAtCastles(arrivals)
    if (world.entries.length > ashore) lookAround(world)
    for (const { regent, units } of arrivals) for (const id of units) this.busy.add(keyOf(regent, id))
  }

  #fight(move: number, element: Element, arrivals: readonly Arrival[], landing?: Set<string>): void {
    const world = this.#world
    const recorded = world.entries.length
    const clash = { element, move, initiativeOrder: this.#initiativeOrder, arrivals, landing }
    for (const { owner, id } of contestFields(world, clash))
      for (const set of [this.busy, this.#stopped]) set.add(keyOf(owner, id))
    for (const { event } of world.entries.slice(recorded)) {
      if (event.type === 'units-moved') for (const id of event.units) this.busy.add(keyOf(event.regent, id))
    }
  }

  /** Troops go ashore as soon as they have no more sea to cross. */
  #land(): Set<string> {
    const world = this.#world
    return new Set(
      this.#initiativeOrder.flatMap((regent) => {
        const aboard = world.regent(regent).units.filter((unit) => unit.aboard)
        const routes = byUnit(aboard.length > 0 ? world.domain(regent).routes : [])
        const units = aboard.filter(({ id }) => !routes.get(id)?.bySea)
        changeUnits(world, regent, units, { aboard: false })
        return units.map(({ id }) => keyOf(regent, id))
      }),
    )
  }

  #haltAtCastles(arrivals: readonly Arrival[]): void {
    const world = this.#world
    const isTroop = (unit: Unit): boolean => !isShip(world.state.ruleset, unit)
    for (const { regent, units, in: id } of arrivals) {
      const sight = world.sight(regent)
      if (!hasHostileCastle(sight, world.province(id))) continue
      for (const route of sight.domain.routes.filter(({ path, bySea }) => path[0] === id && bySea === 0)) {
        if (followersOf(sight, route).some((unit) => isTroop(unit) && units.includes(unit.id)))
          this.#halt(regent, route, `at the castle of ${world.where(id)}`)
      }
    }
  }
}
