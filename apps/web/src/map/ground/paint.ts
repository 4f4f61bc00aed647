import type { Region } from '@leyline/chart'
import type { ProvinceId, Viewer } from '@leyline/rules/kernel'
import type { Point } from '@leyline/rules/world'
import type { Wash } from '../layers.ts'
import type { MapModel, VisibleArea } from '../model.ts'
import type { Extents } from '../overlays.ts'
import type { Inks, Pen } from './pen.ts'
import { paintTerrain } from './terrain.ts'
import { paintCorrections, paintRoads, paintRoutes, paintSeaLanes } from './ways.ts'

export interface Ground {
  readonly model: MapModel
  readonly view: VisibleArea
  readonly washes: ReadonlyMap<ProvinceId, Wash | null>
  readonly terrain: Extents['terrain']
  readonly roads: Extents['roads']
  /** Whose trade routes are drawn when not all are. */
  readonly trader: Viewer | null
  readonly pickable: ReadonlySet<ProvinceId> | null
  /** Whether the referee's picture is underneath, and shows its own land and sea. */
  readonly pictured: boolean
}

/** Pixels across a usual province, below which fine work would only be noise. */
const FINE = 16

function edgesWhere({ edges }: Region, wanted: (beyond: ProvinceId | null) => boolean): (readonly Point[])[] {
  return edges.filter(({ beyond }) => wanted(beyond)).map(({ points }) => points)
}

function paintShores(pen: Pen, { view }: Ground, inks: Inks, breadth: number): void {
  const coast = view.regions.flatMap((region) => edgesWhere(region, (beyond) => beyond === null))
  const swell = Math.min(13, 4 + breadth / 10)
  for (const ripple of breadth < FINE ? [1] : [3.4, 2, 1]) {
    pen.context.globalCompositeOperation = 'source-over'
    pen.stroke(coast, { colour: inks.ripple, width: ripple * swell, alpha: 0.9 / ripple })
    pen.context.globalCompositeOperation = 'destination-out'
    pen.stroke(coast, { colour: inks.ink, width: ripple * swell - 2, alpha: 0.7 })
  }
  pen.context.globalCompositeOperation = 'source-over'
}

/** As a colourist would: a pale wash, and a deeper band inside the line where the colour ends. */
function paintWashes(pen: Pen, { model, view, washes, pictured }: Ground, breadth: number): void {
  const band = Math.min(16, breadth / 5)
  for (const region of view.regions) {
    const colour = washes.get(region.id)?.colour
    const occupier = model.provinces.get(region.id)?.occupier
    if (colour) {
      pen.fill(region.shape, colour, pictured ? 0.16 : breadth < FINE ? 0.5 : 0.3)
      const rim = edgesWhere(region, (beyond) => beyond === null || washes.get(beyond)?.colour !== colour)
      if (rim.length > 0 && breadth >= FINE)
        pen.inside(region.shape, () => pen.stroke(rim, { colour, width: band, alpha: 0.36 }))
    }
    if (occupier)
      pen.inside(region.shape, () =>
        pen.stroke(hatching(region, 11 / pen.scale), { colour: model.colourOf(occupier), width: 3, alpha: 0.5 }),
      )
  }
}

function hatching({ box }: Region, gap: number): Point[][] {
  const height = box.bottom - box.top
  return Array.from({ length: Math.ceil((box.right - box.left + height) / gap) }, (_, index) => [
    [box.left + index * gap, box.top],
    [box.left + index * gap - height, box.bottom],
  ])
}

function paintBorders(pen: Pen, { model, view, pictured }: Ground, inks: Inks, breadth: number): void {
  const weight = Math.min(1.5, 0.6 + breadth / 90)
  for (const region of view.regions) {
    const here = model.provinces.get(region.id)
    const isAbroad = (id: ProvinceId): boolean => {
      const there = model.provinces.get(id)
      return there?.ruler !== here?.ruler || there?.realm !== here?.realm
    }
    const inner = edgesWhere(region, (beyond) => beyond !== null && beyond > region.id && !isAbroad(beyond))
    const outer = edgesWhere(region, (beyond) => beyond === null || (beyond > region.id && isAbroad(beyond)))
    pen.stroke(inner, {
      colour: inks.ink,
      width: weight * 0.6,
      alpha: breadth < FINE ? 0.2 : 0.5,
      dash: breadth > 50 ? [4, 3] : [],
    })
    pen.stroke(outer, { colour: inks.ink, width: weight, alpha: pictured ? 0.4 : 0.8 })
  }
}

/** Everything that lies flat on the land. The sea is the page itself. */
export function paintGround(pen: Pen, ground: Ground, inks: Inks): void {
  const { model, view, terrain, roads, trader, pickable, pictured } = ground
  const breadth = model.chart.breadth * pen.scale
  if (!pictured) paintShores(pen, ground, inks, breadth)
  if (breadth >= FINE) paintSeaLanes(pen, model, view, inks)
  if (!pictured) for (const { shape } of view.regions) pen.fill(shape, inks.land)
  paintWashes(pen, ground, breadth)
  if (terrain !== 'none' && !pictured) paintTerrain(pen, model, view, inks.ink)
  paintBorders(pen, ground, inks, breadth)
  if (breadth >= FINE) paintCorrections(pen, model, view, inks)
  if (roads === 'all') paintRoads(pen, model, view, inks)
  if (roads !== 'none') paintRoutes(pen, model, (regent) => roads === 'all' || regent === trader)
  for (const { id, shape } of view.regions) if (pickable?.has(id) === false) pen.fill(shape, inks.land, 0.68)
}
