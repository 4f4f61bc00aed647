import type { ProvinceId } from '@leyline/rules/kernel'
import { pathThrough } from '@leyline/rules/ley'
import type { Province } from '@leyline/rules/world'

type Provinces = readonly ProvinceId[]

/** Finds the path that runs straight from each waypoint to the next, if there is one. */
export type Router = (waypoints: Provinces) => Provinces | undefined

/** Waypoints that already lie side by side are the path, even where a straight leg would clip a third province. */
export function routerOver(provinceOf: (id: ProvinceId) => Province, seaMiles: number): Router {
  return (waypoints) =>
    waypoints.slice(1).every((next, step) => provinceOf(waypoints[step] ?? next).borders.includes(next))
      ? waypoints
      : pathThrough(provinceOf, waypoints, seaMiles)
}

/** The first two clicks set a path's ends. A later one bends it where that adds least, or takes a waypoint away. */
export function withClick(waypoints: Provinces, clicked: ProvinceId, route: Router): Provinces {
  if (waypoints.includes(clicked)) return waypoints.filter((id) => id !== clicked)
  if (waypoints.length < 2) return [...waypoints, clicked]
  const steps = (bent: Provinces): number => route(bent)?.length ?? Number.MAX_SAFE_INTEGER
  return waypoints
    .slice(1)
    .map((_, leg) => waypoints.toSpliced(leg + 1, 0, clicked))
    .reduce((best, bent) => (steps(bent) < steps(best) ? bent : best))
}

/** The ends of a path and only the bends that it needs, so that a saved path can be reshaped as it was drawn. */
export function waypointsOf(path: Provinces, route: Router): Provinces {
  const draws = (waypoints: Provinces): boolean => JSON.stringify(route(waypoints)) === JSON.stringify(path)
  const ends = [...path.slice(0, 1), ...path.slice(1).slice(-1)]
  if (draws(ends)) return ends
  return path.slice(1, -1).reduce((waypoints, step) => {
    const fewer = waypoints.filter((id) => id !== step)
    return draws(fewer) ? fewer : waypoints
  }, path)
}
