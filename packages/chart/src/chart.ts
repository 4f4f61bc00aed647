import type { ProvinceId } from '@leyline/rules/kernel'
import type { Point, Shape } from '@leyline/rules/world'
import { median } from 'd3-array'
import { cellsOf } from './cells.ts'
import { edgesOf, type OutlineEdge } from './edges.ts'
import { boxAround, breadthOf, cornersOf, encloses, isWithin, overlaps, type Box } from './geometry.ts'
import { sitesOf, type Land, type LayOut } from './sites.ts'

/** A province as it is drawn. */
export interface Region {
  readonly id: ProvinceId
  readonly at: Point
  readonly shape: Shape
  /** Whether its shape came with the world, and was not made up here. */
  readonly surveyed: boolean
  readonly edges: readonly OutlineEdge[]
  readonly box: Box
  readonly breadth: number
}

/** The geometry of a world. Nothing that happens in play changes it. */
export interface Chart {
  readonly regions: ReadonlyMap<ProvinceId, Region>
  readonly box: Box
  /** That of a usual region. */
  readonly breadth: number
}

/** `reserved` is kept clear of provinces that have no place yet, and is part of the chart. */
export function chartOf(lands: readonly Land[], reserved: Box | null = null, layOut?: LayOut): Chart {
  const sites = sitesOf(lands, reserved, layOut)
  const cells = cellsOf(lands, sites)
  const shapes = new Map(lands.map(({ id, shape }) => [id, shape ?? cells.get(id) ?? []]))
  const edges = edgesOf(shapes)
  const regions = [...shapes].map(([id, shape]): Region => {
    const at = sites.at.get(id) ?? [0, 0]
    const box = boxAround([at, ...shape.flat()])
    return { id, at, shape, surveyed: !cells.has(id), edges: edges.get(id) ?? [], box, breadth: breadthOf(shape) }
  })
  const boxes = [...regions.map(({ box }) => box), ...(reserved ? [reserved] : [])]
  return {
    regions: new Map(regions.map((region) => [region.id, region])),
    box: boxes.length > 0 ? boxAround(boxes.flatMap(cornersOf)) : boxAround([[0, 0]], 4 * sites.spacing),
    breadth: median(regions, ({ breadth }) => breadth || undefined) ?? sites.spacing,
  }
}

function isSameLand(a: Land, b: Land | undefined): boolean {
  if (a === b) return true
  if (a.id !== b?.id || a.shape !== b.shape || a.at?.[0] !== b.at?.[0] || a.at?.[1] !== b.at?.[1]) return false
  return (
    a.borders.length === b.borders.length &&
    a.borders.every((id, index) => id === b.borders[index]) &&
    a.realm === b.realm
  )
}

let latest: { lands: readonly Land[]; frame: string; layOut: LayOut | undefined; chart: Chart } | undefined

/** `chartOf`, done again only when the land itself has changed. */
export function chartFor(
  lands: readonly Land[],
  picture: { width: number; height: number } | null,
  layOut?: LayOut,
): Chart {
  const frame = picture ? `${picture.width} ${picture.height}` : ''
  if (
    latest?.frame !== frame ||
    latest.layOut !== layOut ||
    latest.lands.length !== lands.length ||
    !lands.every((land, index) => isSameLand(land, latest?.lands[index]))
  ) {
    const reserved = picture && { left: 0, top: 0, right: picture.width, bottom: picture.height }
    latest = { lands, frame, layOut, chart: chartOf(lands, reserved, layOut) }
  }
  return latest.chart
}

export function regionsIn(chart: Chart, box: Box): Region[] {
  return [...chart.regions.values()].filter((region) => overlaps(region.box, box))
}

export function regionAt(regions: readonly Region[], point: Point): Region | undefined {
  return regions.findLast(({ box, shape }) => isWithin(point, box) && encloses(shape, point))
}

/** Whether the eye would take two regions for neighbours. Surveyed shapes need not share their very points. */
export function touches(a: Region, b: Region): boolean {
  return a.surveyed && b.surveyed ? overlaps(a.box, b.box) : a.edges.some(({ beyond }) => beyond === b.id)
}
