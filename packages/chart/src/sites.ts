import type { ProvinceId } from '@leyline/rules/kernel'
import type { Point, Province } from '@leyline/rules/world'
import { median } from 'd3-array'
import { Delaunay } from 'd3-delaunay'
import { boxAround, centreOf, cornersOf, distance, sunflower, type Box } from './geometry.ts'

/** All of a province that decides how it is drawn. */
export type Land = Pick<Province, 'id' | 'realm' | 'at' | 'shape' | 'borders'>

export interface Sites {
  readonly at: ReadonlyMap<ProvinceId, Point>
  /** The usual distance between neighbours. */
  readonly spacing: number
}

/** Gives positions to provinces that have none, with neighbours about 1 apart. */
export type LayOut = (lands: readonly Land[]) => ReadonlyMap<ProvinceId, Point>

const DEFAULT_SPACING = 100

/** A layout that heeds no borders. */
const spiral: LayOut = (lands) => new Map(lands.map(({ id }, index) => [id, sunflower(index)]))

function placeOf({ at, shape }: Land): Point | undefined {
  return at ?? (shape ? centreOf(shape) : undefined)
}

export function needsLayout(lands: readonly Land[]): boolean {
  return !lands.every(placeOf)
}

function spacingOf(points: readonly Point[]): number {
  if (points.length < 2) return DEFAULT_SPACING
  const mesh = Delaunay.from(points.map(([x, y]): [number, number] => [x, y]))
  const gaps = points.map((point, index) => {
    const nearest = [...mesh.neighbors(index)].map((other) => distance(point, points[other] ?? point))
    return median(nearest.sort((a, b) => a - b).slice(0, 3)) ?? 0
  })
  return median(gaps.filter((gap) => gap > 0)) ?? DEFAULT_SPACING
}

/** Fans out provinces that were given the very same place, so that each has a region. */
function separate(at: Map<ProvinceId, Point>, spacing: number): void {
  const crowds = new Map<string, number>()
  for (const [id, [x, y]] of at) {
    const earlier = crowds.get(`${x} ${y}`) ?? 0
    crowds.set(`${x} ${y}`, earlier + 1)
    const [dx, dy] = sunflower(earlier)
    at.set(id, [x + dx * spacing, y + dy * spacing])
  }
}

/** A place for every province. Those that have none are laid out to the east of the rest, and of `reserved`. */
export function sitesOf(lands: readonly Land[], reserved: Box | null, layOut = spiral): Sites {
  const at = new Map<ProvinceId, Point>()
  for (const land of lands) {
    const point = placeOf(land)
    if (point) at.set(land.id, point)
  }
  const spacing = spacingOf([...at.values()])
  separate(at, spacing)

  const loose = layOut(lands.filter(({ id }) => !at.has(id)))
  const taken = [...at.values(), ...(reserved ? cornersOf(reserved) : [])]
  const { top, right, bottom } = boxAround(taken.length > 0 ? taken : [[0, 0]])
  const east = right + (2.5 - boxAround(loose.values()).left) * spacing
  for (const [id, [x, y]] of loose) at.set(id, [east + x * spacing, (top + bottom) / 2 + y * spacing])
  return { at, spacing }
}
