import type { Terrain } from '@leyline/rules/attributes'
import { Delaunay } from 'd3-delaunay'
import { polygonCentroid } from 'd3-polygon'
import { createNoise2D } from 'simplex-noise'
import { between, distanceBetween, edgesOf, PROVINCE_WIDTH, type Coordinates } from '../maps/plane.ts'
import type { Random } from './random.ts'

/** How many cells are laid for each that becomes land, and how much wider than tall they lie. */
const CELLS_TO_A_PROVINCE = 2.2
const ASPECT = 1.45
/** The length of the straight pieces of a border. */
const STEP = 7
/** The wavelength and height of each wave that bends the borders. None is steep enough to fold one over another. */
const BENDS = [
  [170, 17],
  [58, 5.5],
  [21, 1.7],
] as const

/** A province before it has a name. */
export interface Tract {
  readonly ring: Coordinates[]
  readonly terrain: Terrain
  /** From 0 to 1. */
  readonly fertility: number
}

type Field = (point: Coordinates) => number

/** Smooth noise from about −1 to 1, with features about `size` across. */
function noiseOf(random: Random, size: number): Field {
  const noise = createNoise2D(random)
  return ([x, y]) => noise(x / size, y / size) * 0.7 + noise((x * 2.3) / size + 9, (y * 2.3) / size - 4) * 0.3
}

/** Voronoi cells, evened out once, so that they are irregular but none is a sliver. */
function cellsOf(random: Random, columns: number, rows: number): Coordinates[][] {
  const cellsAround = (sites: Coordinates[]): Coordinates[][] => {
    const voronoi = Delaunay.from(sites).voronoi([0, 0, columns * PROVINCE_WIDTH, rows * PROVINCE_WIDTH])
    return [...voronoi.cellPolygons()].map((polygon) => polygon.slice(1) as Coordinates[])
  }
  const sites = Array.from({ length: columns * rows }, (_, index): Coordinates => {
    const [column, row] = [index % columns, Math.floor(index / columns)]
    return [(column + random()) * PROVINCE_WIDTH, (row + random()) * PROVINCE_WIDTH]
  })
  return cellsAround(cellsAround(sites).map(polygonCentroid))
}

/** Bends the whole plane, so that both sides of a border bend alike. */
function benderOf(random: Random): (ring: Coordinates[]) => Coordinates[] {
  const [across, down] = [createNoise2D(random), createNoise2D(random)]
  const shift = (noise: typeof across, [x, y]: Coordinates): number =>
    BENDS.reduce((sum, [length, height]) => sum + noise(x / length, y / length) * height, 0)
  return (ring) =>
    edgesOf(ring)
      .flatMap(([from, to]) => {
        const steps = Math.ceil(distanceBetween(from, to) / STEP)
        return Array.from({ length: steps }, (_, step) => between(from, to, step / steps))
      })
      .map((point) => [point[0] + shift(across, point), point[1] + shift(down, point)])
}

/** Each measure is a rank among the provinces, from 0 to 1, so that every world has a like mix. */
function terrainOf(height: number, damp: number, warmth: number): Terrain {
  if (warmth < 0.02 && height > 0.7) return 'glacier'
  if (height > 0.9) return 'mountains'
  if (warmth < 0.06) return 'tundra'
  if (height > 0.74) return damp > 0.7 ? 'moor' : 'hills'
  if (damp > 0.92 && height > 0.25) return 'ancient-forest'
  if (damp > 0.78 && height < 0.25) return warmth > 0.5 ? 'swamp' : 'marsh'
  if (damp > 0.62) return 'forest'
  if (damp < 0.16) return warmth > 0.7 ? 'desert' : 'steppe'
  return 'plains'
}

function ranksOf(values: readonly number[]): number[] {
  const ranks = values.map(() => 0)
  const order = [...values.entries()].sort(([, a], [, b]) => a - b)
  order.forEach(([index], rank) => (ranks[index] = (rank + 0.5) / values.length))
  return ranks
}

/** A continent and its islands, of exactly `count` tracts. */
export function landmassOf(random: Random, count: number): Tract[] {
  const rows = Math.ceil(Math.sqrt((count * CELLS_TO_A_PROVINCE) / ASPECT)) + 2
  const columns = Math.ceil(rows * ASPECT)
  const [width, height] = [columns * PROVINCE_WIDTH, rows * PROVINCE_WIDTH]
  const [coasts, bays] = [noiseOf(random, height * 0.55), noiseOf(random, PROVINCE_WIDTH * 4)]
  const elevationAt: Field = ([x, y]) => {
    const [east, south] = [(2 * x) / width - 1, (2 * y) / height - 1]
    const isRim = Math.min(x, y, width - x, height - y) < PROVINCE_WIDTH
    return coasts([x, y]) * 0.75 + bays([x, y]) * 0.25 - (east * east + south * south) - (isRim ? 9 : 0)
  }
  const land = cellsOf(random, columns, rows)
    .map((ring) => ({ ring, at: polygonCentroid(ring) }))
    .map((cell) => ({ ...cell, elevation: elevationAt(cell.at) }))
    .sort((a, b) => b.elevation - a.elevation)
    .slice(0, count)
  const [ridges, rain, soil] = [
    noiseOf(random, PROVINCE_WIDTH * 9),
    noiseOf(random, PROVINCE_WIDTH * 6),
    noiseOf(random, PROVINCE_WIDTH * 3),
  ]
  const heights = ranksOf(land.map(({ at, elevation }) => elevation * 0.3 - Math.abs(ridges(at))))
  const damps = ranksOf(land.map(({ at }) => rain(at)))
  const warmths = ranksOf(land.map(({ at }) => at[1] + soil(at) * PROVINCE_WIDTH))
  const fertilities = ranksOf(land.map(({ at }) => soil(at) + random()))
  const bend = benderOf(random)
  return land.map(({ ring }, index) => ({
    ring: bend(ring),
    terrain: terrainOf(heights[index] ?? 0, damps[index] ?? 0, warmths[index] ?? 0),
    fertility: fertilities[index] ?? 0,
  }))
}
