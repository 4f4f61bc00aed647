import { DEFAULT_RULESET } from '@leyline/rules/ruleset'
import { Delaunay } from 'd3-delaunay'
import type { Segment } from './contacts.ts'
import { indexOf } from './finding.ts'
import { between, boxOf, distanceBetween, encloses, PROVINCE_WIDTH, type Outline, type Coordinates } from './plane.ts'

const SHORE_STEP = PROVINCE_WIDTH / 8
const MOST_STEPS_TO_AN_EDGE = 32
/** Further than this, two provinces do not face each other, however small the map's scale. */
const WIDEST_STRAIT = PROVINCE_WIDTH * 4

/** How far the middle of a crossing lies from every shore, as a share of its width. */
const OPEN_WATER = 0.42

export type Crossing = readonly [from: number, to: number, miles: number]

export interface Shores {
  /** The provinces' outlines, and after them any land that is in none. */
  readonly land: readonly Outline[]
  readonly provinces: number
  readonly coast: readonly Segment[]
  readonly borders: readonly (readonly [number, number])[]
  readonly milesBetween: (a: Coordinates, b: Coordinates) => number
}

interface Gap {
  readonly ends: readonly [number, number]
  readonly from: Coordinates
  readonly to: Coordinates
  readonly width: number
}

interface Passage extends Gap {
  readonly miles: number
}

/** The narrowest gap between each two coasts that face each other, narrowest first. */
function gapsOf({ coast, provinces, borders }: Shores): Gap[] {
  const points = coast.flatMap(({ owner, from, to }) => {
    const steps = Math.min(Math.ceil(distanceBetween(from, to) / SHORE_STEP), MOST_STEPS_TO_AN_EDGE)
    return Array.from({ length: steps }, (_, step) => ({ owner, at: between(from, to, (step + 0.5) / steps) }))
  })
  if (points.length < 3) return []
  const mesh = Delaunay.from(points.map(({ at }) => at))
  const adjoining = new Set(borders.map(([a, b]) => Math.min(a, b) * provinces + Math.max(a, b)))
  const gaps = new Map<number, Gap>()
  points.forEach((near, index) => {
    for (const neighbour of mesh.neighbors(index)) {
      const far = points[neighbour]
      if (!far || far.owner <= near.owner || far.owner >= provinces) continue
      const [pair, width] = [near.owner * provinces + far.owner, distanceBetween(near.at, far.at)]
      if (adjoining.has(pair) || width >= (gaps.get(pair)?.width ?? Infinity)) continue
      // A gap whose middle is close to another shore runs along the coast, not across the water.
      const middle = between(near.at, far.at, 0.5)
      if (distanceBetween(middle, points[mesh.find(...middle, index)]?.at ?? middle) < width * OPEN_WATER) continue
      gaps.set(pair, { ends: [near.owner, far.owner], from: near.at, to: far.at, width })
    }
  })
  return [...gaps.values()].sort((a, b) => a.width - b.width)
}

/** Joins two provinces' groups, and says whether they were apart. */
function joiner(count: number): (ends: readonly [number, number]) => boolean {
  const parents = Array.from({ length: count }, (_, index) => index)
  const rootOf = (start: number): number => {
    let at = start
    for (let up = parents[at] ?? at; up !== at; up = parents[at] ?? at) at = parents[at] = parents[up] ?? up
    return at
  }
  return ([a, b]) => {
    const [first, second] = [rootOf(a), rootOf(b)]
    parents[first] = second
    return first !== second
  }
}

/** Every strait that a ley line could span, and the shortest longer voyages that leave no island cut off. */
export function crossingsOf(shores: Shores): Crossing[] {
  const { land, provinces, borders, milesBetween } = shores
  const near = indexOf(land.map((outline) => boxOf(outline.flat())))
  const isLand = (point: Coordinates): boolean =>
    near([...point, ...point]).some((index) => encloses(land[index] ?? [], point))
  const join = joiner(provinces)
  borders.forEach(join)
  const overWater = (coast: readonly Segment[]): Passage[] =>
    gapsOf({ ...shores, coast })
      .filter(({ from, to }) => ![0.25, 0.5, 0.75].some((share) => isLand(between(from, to, share))))
      .map((gap) => ({ ...gap, miles: Math.max(1, Math.round(milesBetween(gap.from, gap.to))) }))
  const isStrait = ({ miles, width }: Passage): boolean =>
    miles <= DEFAULT_RULESET.ley.seaMiles && width <= WIDEST_STRAIT
  const direct = overWater(shores.coast).filter((gap) => join(gap.ends) || isStrait(gap))
  // An island may face nothing but wild shores, which a ship can sail past.
  const pastWilds = land.length > provinces ? overWater(shores.coast.filter(({ owner }) => owner < provinces)) : []
  return [...direct, ...pastWilds.filter(({ ends }) => join(ends))].map(({ ends, miles }) => [...ends, miles])
}
