import { bearing, midpoint, towards, traced } from '@leyline/chart'
import type { Point } from '@leyline/rules/world'
import { pairs } from 'd3-array'

function arrowhead(from: Point, to: Point): Point[] {
  const back = bearing(to, from)
  const tip = towards(midpoint(from, to), back, -7)
  return [tip, towards(tip, back - 0.5, 15), towards(tip, back + 0.5, 15), tip]
}

/** Path data for an arrowhead half way along each step. */
export function arrowheads(points: readonly Point[]): string {
  return traced(pairs(points, arrowhead))
}
