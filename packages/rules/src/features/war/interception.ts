import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { groupedBy } from '../../kernel/maps.ts'
import { unitsNamed } from '../../world/armies.ts'
import { byUnit } from '../../world/forces.ts'
import { elementOf, type Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { idsOf, keyOf } from './armies.ts'
import type { Arrival, MarchingColumn } from './columns.ts'
import { itineraryOf, marchFiguresOf, priceOfRound } from './itinerary.ts'
import { loyalIn } from './retreat.ts'
import { waysOf } from './routing.ts'

/** A march that units stand ready to make, to a province that they guard. */
export interface Sally {
  readonly column: MarchingColumn
  readonly to: ProvinceId
  readonly gb: number
}

function salliesOf(
  world: World,
  regent: RegentId,
  rank: number,
  isFree: (unit: Unit) => boolean,
  threatened: ReadonlySet<ProvinceId>,
): Sally[] {
  const sight = world.sight(regent)
  const { me, domain, ruleset } = sight
  const routes = byUnit(domain.routes)
  return domain.armyStances.flatMap(({ units: ids, guard = [] }) => {
    const posts = guard.filter((id) => threatened.has(id))
    const ready =
      posts.length === 0
        ? []
        : unitsNamed(me, ids).filter((unit) => unit.obeys === null && !routes.has(unit.id) && isFree(unit))
    return [...groupedBy(ready, (unit) => keyOf(unit.in, elementOf(ruleset, unit) ?? '')).values()].flatMap((units) => {
      const [start, element] = [units[0].in, elementOf(ruleset, units[0])]
      if (element === null) return []
      return posts.flatMap((to): Sally[] => {
        const way = to === start ? undefined : waysOf(sight, start, units, element).to(to, 1)
        const { legs } = way ? itineraryOf(sight, units, way) : { legs: [] }
        const [{ steps } = { steps: [] }] = legs
        const gb = priceOfRound(sight, legs, marchFiguresOf(sight))
        if (steps.at(-1) !== to || gb > Math.max(0, domain.gb)) return []
        return [
          { column: { owner: regent, units: idsOf(units), element, fightsFor: regent, rank, start, steps }, to, gb },
        ]
      })
    })
  })
}

/** The interceptions that could be made in this war move, on the way of any of these columns. */
export function readySallies(
  world: World,
  initiativeOrder: readonly RegentId[],
  columns: readonly MarchingColumn[],
  spent: ReadonlySet<string>,
): Sally[] {
  const threatened = new Set(columns.flatMap(({ steps }) => steps))
  return initiativeOrder.flatMap((regent, rank) =>
    world.regent(regent).wars.length === 0
      ? []
      : salliesOf(world, regent, rank, ({ id }) => !spent.has(keyOf(regent, id)), threatened),
  )
}

/** The regent, element and province of each, as `advance` takes them. */
export function guardedBy(sallies: readonly Sally[]): Set<string> {
  return new Set(sallies.map(({ column, to }) => keyOf(column.owner, column.element, to)))
}

/** Pays for the sallies that an enemy's coming sets off. Units make one at most, and none if they are attacked themselves. */
export function sallyForth(world: World, sallies: readonly Sally[], arrivals: readonly Arrival[]): MarchingColumn[] {
  const gone = new Set<string>()
  return sallies.flatMap(({ column, to, gb }) => {
    const { owner, element, start, units } = column
    const { wars } = world.regent(owner)
    const isHeld = (enemy: RegentId, id: ProvinceId): boolean => loyalIn(world, enemy, { in: id, element }).length > 0
    const isEntered = arrivals.some((came) => came.in === to && wars.includes(came.regent) && isHeld(came.regent, to))
    const key = keyOf(owner, ...units)
    if (
      !isEntered ||
      gone.has(key) ||
      wars.some((enemy) => isHeld(enemy, start)) ||
      gb > Math.max(0, world.domain(owner).gb)
    )
      return []
    gone.add(key)
    book(world, owner, 'Marching', [{ label: `To intercept in ${world.where(to)}`, gb: -gb }])
    return [column]
  })
}
