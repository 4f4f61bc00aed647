import type { ImportDraft } from '../import/draft.ts'
import type { DraftProvince } from '../import/province-index.ts'
import { quoted } from '../import/warnings.ts'
import { contactsOf } from './contacts.ts'
import { crossingsOf } from './crossings.ts'
import { centreOf } from './finding.ts'
import type { ImportedMap } from './imported.ts'
import { provincesFor, tellOfStrays } from './matching.ts'
import {
  boxOf,
  distanceBetween,
  medianOf,
  PROVINCE_MILES,
  PROVINCE_WIDTH,
  rounded,
  tidied,
  usualMilesBetween,
  widthOf,
  type Coordinates,
} from './plane.ts'
import { welded } from './weld.ts'

const MILES_TO_A_DEGREE = 69.1

/** Lays a chart on our plane: north up, and a typical province as wide as on any other map. */
function projectionOf({ regions, up, scale }: ImportedMap): {
  project: (point: Coordinates) => Coordinates
  milesBetween: (a: Coordinates, b: Coordinates) => number
} {
  const [left, low, , high] = boxOf(regions.flatMap(({ outline }) => outline.flat()))
  const narrowing = (latitude: number): number => Math.max(0.1, Math.cos((latitude * Math.PI) / 180))
  const squeeze = scale === 'degrees' ? narrowing((low + high) / 2) : 1
  const zoom =
    PROVINCE_WIDTH / (medianOf(regions.map(({ outline }) => widthOf(outline)).filter(Boolean)) * Math.sqrt(squeeze))
  return {
    project: ([x, y]) => [(x - left) * squeeze * zoom, (up === 'y' ? high - y : y - low) * zoom],
    milesBetween: (a, b) => {
      if (scale === undefined) return usualMilesBetween(a, b)
      if (scale !== 'degrees') return distanceBetween(a, b) * (scale / zoom)
      const across = ((b[0] - a[0]) / squeeze) * narrowing(high - (a[1] + b[1]) / 2 / zoom)
      return (Math.hypot(across, b[1] - a[1]) / zoom) * MILES_TO_A_DEGREE
    },
  }
}

/** Gives the draft a map's shapes, centres, borders and crossings. A table's figures stand over the map's. */
export function layChart(draft: ImportDraft, chart: ImportedMap): DraftProvince[] {
  const { file, regions, wilds } = chart
  const { project, milesBetween } = projectionOf(chart)
  const land = [...regions.map(({ outline }) => outline), ...wilds].map((outline) =>
    outline.map((ring) => ring.map(project)),
  )
  const provinces = provincesFor(draft, regions)
  const { coast, seams } = contactsOf(land, chart.slack)
  const inner = seams.filter(([, b]) => b < regions.length)
  const shapes = chart.borders ? land : welded(land, inner)
  provinces.forEach((province, index) => {
    const outline = land[index] ?? []
    const shape = tidied(shapes[index] ?? [])
    const unsaid = Object.entries(regions[index]?.land ?? {}).filter(
      ([field]) => Reflect.get(province.land, field) === undefined,
    )
    const drawn = shape.length > 0 && widthOf(shape) > 0
    Object.assign(
      province.land,
      Object.fromEntries(unsaid),
      drawn ? { shape, at: rounded(centreOf(outline)) } : { at: rounded(outline[0]?.[0] ?? [0, 0]) },
    )
    if (!drawn) draft.notes.warnAt(file, `${quoted(province.id)} is too small to draw, and was kept as a point.`)
    province.onMap = true
  })
  const borders = chart.borders ?? inner.map(([a, b]) => [a, b] as const)
  for (const [a, b] of borders) if (provinces[a] && provinces[b]) draft.border(provinces[a], provinces[b])
  const crossings = crossingsOf({ land, provinces: regions.length, coast, borders, milesBetween })
  for (const [a, b, miles] of crossings)
    if (provinces[a] && provinces[b]) draft.cross(provinces[a], provinces[b], miles)
  if (crossings.length > 0 && chart.scale === undefined) {
    draft.notes.warn(
      `${file} has no scale, so sea crossings are measured as if a typical province were ${PROVINCE_MILES} miles wide.`,
    )
  }
  tellOfStrays(draft, file, chart.passed ?? [])
  return provinces
}
