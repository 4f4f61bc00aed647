import type { ProvinceId } from '../../kernel/ids.ts'
import { isSame } from '../../kernel/same.ts'
import { distancesFrom, neighbours, shortestPath, type ProvinceOf, type Steps } from '../../world/geography.ts'
import { SIDES, stretchesInside, type Side, type Stretch } from './segment.ts'

type Path = readonly ProvinceId[]
type Ends = readonly [from: ProvinceId, to: ProvinceId]

/** Why no line can run along a path, as a sentence. */
export function flawOfPath(provinceOf: ProvinceOf, path: Path, seaMiles: number): string | undefined {
  const repeated = path.find((id, step) => path.indexOf(id) !== step)
  if (repeated !== undefined) return `A line cannot pass through ${provinceOf(repeated).name} twice.`
  for (const [step, to] of path.slice(1).entries()) {
    const from = provinceOf(path[step] ?? to)
    if (from.borders.includes(to)) continue
    const miles = from.sea.find((crossing) => crossing.to === to)?.miles
    if (miles === undefined) return `${from.name} does not border ${provinceOf(to).name}.`
    if (miles > seaMiles)
      return `${miles} miles of water lie between ${from.name} and ${provinceOf(to).name}, and a line crosses at most ${seaMiles}.`
    if (to !== path.at(-1)) return `A line over water must end where it lands, in ${provinceOf(to).name}.`
  }
  return undefined
}

function fewestSteps(
  provinceOf: ProvinceOf,
  from: ProvinceId,
  to: ProvinceId,
  seaMiles: number,
): ProvinceId[] | undefined {
  const steps: Steps = ({ borders, sea }) =>
    sea.some((crossing) => crossing.to === to && crossing.miles <= seaMiles) ? [...borders, to] : borders
  return shortestPath(provinceOf, from, to, steps)
}

/** Cuts out each excursion that comes back to a province already passed. */
function withoutLoops(walk: Path): ProvinceId[] {
  return walk.reduce<ProvinceId[]>(
    (path, id) => [...(path.includes(id) ? path.slice(0, path.indexOf(id)) : path), id],
    [],
  )
}

/** The provinces under the segment from centre to centre, if a line can run along them. */
function underSegment(
  provinceOf: ProvinceOf,
  [from, to]: Ends,
  seaMiles: number,
  side: Side,
): ProvinceId[] | undefined {
  const [a, b] = [provinceOf(from).at, provinceOf(to).at]
  if (!a || !b) return undefined
  const stretches = (id: ProvinceId): Stretch[] => stretchesInside(provinceOf(id).shape ?? [], a, b, side)
  const crossed = distancesFrom(provinceOf, [from], Infinity, (land) =>
    neighbours(land).filter((id) => stretches(id).length > 0),
  )
  const walk = [...crossed.keys()]
    .flatMap((id) => stretches(id).map(([start]) => ({ id, start })))
    .sort((x, y) => x.start - y.start)
    .map(({ id }) => id)
  const eachOnce = [from, ...new Set(walk.filter((id) => id !== from && id !== to)), to]
  return [eachOnce, withoutLoops([from, ...walk, to])].find((path) => !flawOfPath(provinceOf, path, seaMiles))
}

/** The two are the same, unless the segment meets a corner or follows a border, which it may pass on either side. */
function* drawnPaths(provinceOf: ProvinceOf, ends: Ends, seaMiles: number): Generator<ProvinceId[], undefined> {
  for (const side of SIDES) {
    const path = underSegment(provinceOf, ends, seaMiles, side)
    if (path) yield path
  }
}

function haveShapes(provinceOf: ProvinceOf, ids: Path): boolean {
  return ids.map(provinceOf).every(({ shape, at }) => shape && at)
}

export function isStraight(provinceOf: ProvinceOf, path: Path, seaMiles: number): boolean {
  const [from = '', to = ''] = [path[0], path.at(-1)]
  if (!haveShapes(provinceOf, path)) return fewestSteps(provinceOf, from, to, seaMiles)?.length === path.length
  for (const drawn of drawnPaths(provinceOf, [from, to], seaMiles)) if (isSame<Path>(drawn, path)) return true
  return false
}

/** The straight path between two provinces or, where water bars it, the shortest bent one. */
export function straightPath(
  provinceOf: ProvinceOf,
  from: ProvinceId,
  to: ProvinceId,
  seaMiles: number,
): ProvinceId[] | undefined {
  if (from === to) return [from]
  const [drawn] = haveShapes(provinceOf, [from, to]) ? drawnPaths(provinceOf, [from, to], seaMiles) : []
  return drawn ?? fewestSteps(provinceOf, from, to, seaMiles)
}

/** A path that runs straight from each waypoint to the next. */
export function pathThrough(provinceOf: ProvinceOf, waypoints: Path, seaMiles: number): ProvinceId[] | undefined {
  const legs = waypoints.map((to, leg) => straightPath(provinceOf, waypoints[leg - 1] ?? to, to, seaMiles))
  return legs.every((leg) => leg !== undefined) ? withoutLoops(legs.flat()) : undefined
}
