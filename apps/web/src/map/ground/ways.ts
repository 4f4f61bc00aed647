import { bearing, distance, touches, towards, type Chart, type Region } from '@leyline/chart'
import type { ProvinceId, RegentId } from '@leyline/rules/kernel'
import type { Point } from '@leyline/rules/world'
import { range } from 'd3-array'
import type { MapModel, VisibleArea } from '../model.ts'
import type { Inks, Pen } from './pen.ts'

/** A shallow bow from one point to another, so that it is not taken for a ley line. */
function bow(from: Point, to: Point): Point[] {
  const [angle, length] = [bearing(from, to), distance(from, to)]
  return range(13).map((step) =>
    towards(
      towards(from, angle, (length * step) / 12),
      angle + Math.PI / 2,
      Math.sin((Math.PI * step) / 12) * length * 0.12,
    ),
  )
}

/** Those of `others` to which a line should be drawn from this end, so that none is drawn twice. */
function farEnds({ id }: Region, others: readonly ProvinceId[], chart: Chart, shown: ReadonlySet<Region>): Region[] {
  return others.flatMap((other) => chart.regions.get(other) ?? []).filter((other) => id < other.id || !shown.has(other))
}

/** Painted before the land, and so seen only over water. */
export function paintSeaLanes(pen: Pen, { provinces, chart }: MapModel, view: VisibleArea, inks: Inks): void {
  const shown = new Set(view.regions)
  const lanes = view.regions.flatMap((region) => {
    const ports = provinces.get(region.id)?.sea.map(({ to }) => to) ?? []
    return farEnds(region, ports, chart, shown).map(({ at }) => bow(region.at, at))
  })
  pen.stroke(lanes, { colour: inks.water, width: Math.min(1.6, (chart.breadth * pen.scale) / 40), dash: [5, 5] })
}

/** Marks the places where the picture would otherwise mislead about who borders whom. */
export function paintCorrections(pen: Pen, { provinces, chart }: MapModel, view: VisibleArea, inks: Inks): void {
  const shown = new Set(view.regions)
  const weight = Math.min(4, (chart.breadth * pen.scale) / 25)
  const bordersOf = (id: ProvinceId): readonly ProvinceId[] => provinces.get(id)?.borders ?? []
  for (const region of view.regions) {
    const borders = bordersOf(region.id)
    const isClosedTo = (id: ProvinceId): boolean =>
      id > region.id && borders.length > 0 && bordersOf(id).length > 0 && !borders.includes(id)
    const straits = region.edges
      .filter(({ beyond }) => beyond !== null && isClosedTo(beyond))
      .map(({ points }) => points)
    const passes = farEnds(region, borders, chart, shown)
      .filter((other) => !touches(region, other))
      .map(({ at }) => [region.at, at])
    pen.stroke(straits, { colour: inks.water, width: weight })
    pen.stroke(passes, { colour: inks.ink, width: weight / 2, alpha: 0.6, dash: [0.1, 5] })
  }
}

function siteOf(chart: Chart, id: ProvinceId): Point {
  return chart.regions.get(id)?.at ?? [0, 0]
}

function weightOfWays(pen: Pen, chart: Chart): number {
  return Math.min(2, (chart.breadth * pen.scale) / 40)
}

export function paintRoads(pen: Pen, { provinces, chart }: MapModel, view: VisibleArea, inks: Inks): void {
  const weight = weightOfWays(pen, chart)
  for (const { id, at } of view.regions) {
    const province = provinces.get(id)
    if (!province?.road) continue
    const onward = province.borders.filter((other) => provinces.get(other)?.road).map((other) => siteOf(chart, other))
    const halves = onward.map((to) => [at, towards(at, bearing(at, to), distance(at, to) / 2)])
    const stub = [towards(at, 0, chart.breadth / 4), towards(at, Math.PI, chart.breadth / 4)]
    const road = halves.length > 0 ? halves : [stub]
    pen.stroke(road, { colour: inks.road, width: weight * 2 })
    pen.stroke(road, { colour: inks.land, width: weight * 0.8 })
  }
}

export function paintRoutes(
  pen: Pen,
  { provinces, chart, colourOf }: MapModel,
  isShown: (owner: RegentId) => boolean,
): void {
  const width = weightOfWays(pen, chart) + 0.4
  for (const { id, routes } of provinces.values()) {
    for (const { regent, to } of routes.filter(({ regent }) => isShown(regent)))
      pen.stroke([bow(siteOf(chart, id), siteOf(chart, to))], { colour: colourOf(regent), width, dash: [9, 5, 0.1, 5] })
  }
}
