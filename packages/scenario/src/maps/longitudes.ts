import { sort } from 'd3-array'
import type { Feature } from './features.ts'
import { boxOf, edgesOf, type Coordinates } from './plane.ts'

const ROUND = 360
/** No edge of a province is this long, so it went round the other way. */
const LEAP = 270
/** The map ends at its widest empty stretch of longitudes, if that is this wide or the map touches 180 from both sides. */
const LEAST_GAP = 180

/** Whether every point could be a longitude and a latitude. */
export function isInDegrees(features: readonly Feature[]): boolean {
  return features.every(({ outline }) =>
    outline.every((ring) => ring.every(([x, y]) => Math.abs(x) <= ROUND && Math.abs(y) <= 90)),
  )
}

/** A ring that steps from 179 to -179 goes on to 181. One that runs round a pole is left as it is. */
function unbroken(ring: Coordinates[]): Coordinates[] {
  let turns = 0
  const joined = edgesOf(ring).map(([[x, y], [next]]): Coordinates => {
    const point: Coordinates = [x + turns * ROUND, y]
    if (Math.abs(next - x) > LEAP && Math.abs(next - x) < ROUND) turns -= Math.sign(next - x)
    return point
  })
  return turns === 0 ? joined : ring
}

/** A map that crosses longitude 180, in one piece. */
export function unwrapped(features: readonly Feature[]): Feature[] {
  const outlines = features.map(({ outline }) => outline.map(unbroken))
  const spans = sort(outlines.flat().map(boxOf), ([west]) => west)
  let [reach, widest, cut] = [spans[0]?.[2] ?? 0, 0, -Infinity]
  for (const [west, , east] of spans) {
    if (west - reach > widest) [widest, cut] = [west - reach, west]
    reach = Math.max(reach, east)
  }
  const outside = (spans[0]?.[0] ?? 0) + ROUND - reach
  const isAcross = widest > outside && (widest > LEAST_GAP || (outside < 1 && widest > 30))
  const moved = (ring: Coordinates[]): Coordinates[] =>
    isAcross && boxOf(ring)[0] < cut ? ring.map(([x, y]) => [x + ROUND, y]) : ring
  return features.map((feature, index) => ({ ...feature, outline: (outlines[index] ?? []).map(moved) }))
}
