import type { ProvinceId } from '@leyline/rules/kernel'
import type { Point, Shape } from '@leyline/rules/world'
import { least, mean, pairs, range } from 'd3-array'
import { Delaunay } from 'd3-delaunay'
import { bearing, boxAround, distance, midpoint, noiseAt, towards } from './geometry.ts'
import type { Land, Sites } from './sites.ts'

interface Seed {
  readonly land: Land
  readonly at: Point
  /** Twice the distance at which its land gives way to the sea. */
  readonly reach: number
}

const SOUNDINGS = 9
const ROUGHNESS = 0.42

function meshOf(points: readonly Point[]): Delaunay<Point> {
  return Delaunay.from(
    points as Point[],
    ([x]) => x,
    ([, y]) => y,
  )
}

function seedsOf(lands: readonly Land[], sites: Sites): Seed[] {
  return lands.map((land) => {
    const at = sites.at.get(land.id) ?? [0, 0]
    const usual = mean(land.borders, (other) => distance(at, sites.at.get(other) ?? at)) ?? 0
    return { land, at, reach: 1.2 * Math.min(Math.max(usual, sites.spacing), 1.8 * sites.spacing) }
  })
}

/** Points off shore. Their cells are the sea, and so cut a coast from the cells of the land. */
function soundingsAround(seeds: readonly Seed[]): Point[] {
  const mesh = meshOf(seeds.map(({ at }) => at))
  return seeds.flatMap(({ at, reach }, index) =>
    range(SOUNDINGS).flatMap((turn) => {
      const angle = ((turn + noiseAt(at)) / SOUNDINGS) * 2 * Math.PI
      const point = towards(at, angle, reach * (1 + 0.45 * noiseAt(towards(at, angle, reach))))
      const nearest = seeds[mesh.find(point[0], point[1], index)]
      return nearest && distance(point, nearest.at) >= 0.85 * nearest.reach ? [point] : []
    }),
  )
}

/**
 * The points after `from` of a line that wanders to `to`, well within a corridor `room` wide.
 * It is the same line from either end, so neighbours fit.
 */
function wander(from: Point, to: Point, room: number, depth: number): Point[] {
  if (depth === 0) return [to]
  const [a, b] = (from[0] - to[0] || from[1] - to[1]) < 0 ? [from, to] : [to, from]
  const middle = midpoint(a, b)
  const sway = (noiseAt(middle) - 0.5) * ROUGHNESS * Math.min(room, distance(a, b))
  const bend = towards(middle, bearing(a, b) + Math.PI / 2, sway)
  return [...wander(from, bend, room / 2, depth - 1), ...wander(bend, to, room / 2, depth - 1)]
}

/** A region for each province that has no shape: its Voronoi cell, with a coast and hand-drawn edges. */
export function cellsOf(lands: readonly Land[], sites: Sites): Map<ProvinceId, Shape> {
  const cells = new Map<ProvinceId, Shape>()
  if (lands.every(({ shape }) => shape)) return cells
  const seeds = seedsOf(lands, sites)
  const points = [...seeds.map(({ at }) => at), ...soundingsAround(seeds)]
  const { left, top, right, bottom } = boxAround(points, sites.spacing)
  const voronoi = meshOf(points).voronoi([left, top, right, bottom])
  const depth = lands.length > 3000 ? 1 : lands.length > 300 ? 2 : 3
  seeds.forEach(({ land, at }, index) => {
    if (land.shape) return
    // A point that the mesh cannot tell from another has no cell.
    const corners = (voronoi.cellPolygon(index) as Point[] | null) ?? []
    const around = [...voronoi.delaunay.neighbors(index)].map((other) => points[other] ?? at)
    const outline = pairs(corners).flatMap(([from, to]) => {
      const opposite = least(around, (point) => distance(point, midpoint(from, to))) ?? at
      return wander(from, to, distance(at, opposite), depth)
    })
    cells.set(land.id, [[...corners.slice(0, 1), ...outline]])
  })
  return cells
}
