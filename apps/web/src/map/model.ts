import { boxAround, regentColours, regionsIn, type Box, type Chart, type Region } from '@leyline/chart'
import { NO_HOMEBREW, type WithHomebrew } from '@leyline/rules/homebrew'
import type { ProvinceId, RegentId } from '@leyline/rules/kernel'
import type { Point, Province, Regent } from '@leyline/rules/world'
import { group } from 'd3-array'
import type { ZoomTransform } from 'd3-zoom'
import { monogramsIn } from './monograms.ts'

/** As much of a regent as the map shows. */
export type MapRegent = Pick<Regent, 'id' | 'name' | 'colour'>

/** A regent's troops in one province, or else the ships there. */
export interface Army {
  readonly regent: RegentId
  readonly in: ProvinceId
  readonly count: number
  readonly isFleet: boolean
  readonly isCommanded?: boolean
  readonly hasVeterans?: boolean
  readonly stances?: readonly string[]
  /** The date on which it was seen, if it is out of sight now. */
  readonly reported?: string | undefined
}

/** The state of play, indexed for drawing. */
export interface MapModel extends WithHomebrew {
  readonly chart: Chart
  readonly provinces: ReadonlyMap<ProvinceId, Province>
  readonly armies: ReadonlyMap<ProvinceId, readonly Army[]>
  readonly nameOf: (regent: RegentId) => string
  readonly where: (province: ProvinceId) => string
  readonly colourOf: (regent: RegentId) => string
  readonly monogramOf: (regent: RegentId) => string
}

/** The part of the chart that is drawn: the screen, and a margin for a pan to slide into. */
export interface VisibleArea {
  readonly transform: ZoomTransform
  /** In pixels from the screen's top left corner. */
  readonly sheet: Box
  readonly regions: readonly Region[]
  readonly project: (point: Point) => Point
}

const OVERSCAN = 160
const NOBODY = '#8c8272'

export function modelOf(
  chart: Chart,
  provinces: readonly Province[],
  regents: readonly MapRegent[],
  homebrew = NO_HOMEBREW,
  armies: readonly Army[] = [],
): MapModel {
  const names = new Map(regents.map(({ id, name }) => [id, name]))
  const colours = regentColours(regents)
  const byId = new Map(provinces.map((province) => [province.id, province]))
  return {
    chart,
    homebrew,
    provinces: byId,
    armies: group(armies, (army) => army.in),
    nameOf: (regent) => names.get(regent) ?? regent,
    where: (province) => byId.get(province)?.name ?? province,
    colourOf: (regent) => colours.get(regent) ?? NOBODY,
    monogramOf: (regent) => monogramsIn(colours).get(regent) ?? '',
  }
}

export function viewOf(chart: Chart, transform: ZoomTransform, width: number, height: number): VisibleArea {
  const sheet = { left: -OVERSCAN, top: -OVERSCAN, right: width + OVERSCAN, bottom: height + OVERSCAN }
  const shown = boxAround([transform.invert([sheet.left, sheet.top]), transform.invert([sheet.right, sheet.bottom])])
  return { transform, sheet, regions: regionsIn(chart, shown), project: ([x, y]) => transform.apply([x, y]) }
}

/** Where a path's provinces are on the screen. */
export function pointsAlong(path: readonly ProvinceId[], { chart }: MapModel, { project }: VisibleArea): Point[] {
  return path.flatMap((id) => chart.regions.get(id) ?? []).map(({ at }) => project(at))
}
