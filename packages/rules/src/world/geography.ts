import type { ProvinceId } from '../kernel/ids.ts'
import type { Province } from './province.ts'

export type ProvinceOf = (id: ProvinceId) => Province
/** Where one may go next from a province. */
export type Steps = (from: Province) => readonly ProvinceId[]

/** By land or by sea. */
export const neighbours: Steps = ({ borders, sea }) => [...borders, ...sea.map(({ to }) => to)]

interface Visit {
  readonly id: ProvinceId
  readonly distance: number
  readonly from: Visit | null
}

/** Provinces from the nearest outward. It reads no more of the map than its caller asks for. */
function* outward(provinceOf: ProvinceOf, starts: readonly ProvinceId[], steps: Steps): Generator<Visit> {
  const visits = new Map<ProvinceId, Visit>(starts.map((id) => [id, { id, distance: 0, from: null }]))
  for (const visit of visits.values()) {
    yield visit
    for (const id of steps(provinceOf(visit.id))) {
      if (!visits.has(id)) visits.set(id, { id, distance: visit.distance + 1, from: visit })
    }
  }
}

/** The steps from the nearest start to each province, up to a limit. */
export function distancesFrom(
  provinceOf: ProvinceOf,
  starts: readonly ProvinceId[],
  limit = Infinity,
  steps = neighbours,
): Map<ProvinceId, number> {
  const distances = new Map<ProvinceId, number>()
  for (const { id, distance } of outward(provinceOf, starts, steps)) {
    if (distance > limit) break
    distances.set(id, distance)
  }
  return distances
}

/** A path with the fewest steps, both ends included. */
export function shortestPath(
  provinceOf: ProvinceOf,
  from: ProvinceId,
  to: ProvinceId,
  steps = neighbours,
): ProvinceId[] | undefined {
  for (const visit of outward(provinceOf, [from], steps)) {
    if (visit.id !== to) continue
    const path: ProvinceId[] = []
    for (let step: Visit | null = visit; step; step = step.from) path.push(step.id)
    return path.reverse()
  }
  return undefined
}
