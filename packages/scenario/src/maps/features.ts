import { isMapping } from '@leyline/campaign/scenario'
import { ScenarioError } from '../error.ts'
import type { ImportNotes } from '../import/notes.ts'
import { quoted } from '../import/warnings.ts'
import { cellOf } from '../tables/cells.ts'
import type { Outline, Coordinates } from './plane.ts'

const FARTHEST = 1e12

export interface Feature {
  readonly place: string
  readonly outline: Outline
  readonly properties: Readonly<Record<string, unknown>>
}

function isPosition(value: unknown): value is Coordinates {
  return (
    Array.isArray(value) && [0, 1].every((axis) => typeof value[axis] === 'number' && Math.abs(value[axis]) <= FARTHEST)
  )
}

/** Generators write rings with a level of nesting too few or too many. A ring with a bad point is none. */
function ringsIn(coordinates: unknown): Outline {
  if (!Array.isArray(coordinates)) return []
  if (!coordinates.some(isPosition)) return coordinates.flatMap(ringsIn)
  return coordinates.length >= 3 && coordinates.every(isPosition) ? [coordinates.map(([x, y]) => [x, y])] : []
}

function outlineOf(geometry: unknown): Outline {
  if (!isMapping(geometry)) return []
  if (Array.isArray(geometry.geometries)) return geometry.geometries.flatMap(outlineOf)
  return isPolygon({ geometry }) ? ringsIn(geometry.coordinates) : []
}

/** A GeoJSON file's features, unchecked. */
export function listOfFeatures(file: string, data: Record<string, unknown>): unknown[] {
  if (data.type === 'Feature') return [data]
  if (data.type === 'FeatureCollection' && Array.isArray(data.features)) return data.features
  throw new ScenarioError(
    `${file} is not a GeoJSON FeatureCollection. Export it as one, with a polygon for each province.`,
  )
}

export function isPolygon(feature: unknown): boolean {
  return (
    isMapping(feature) &&
    isMapping(feature.geometry) &&
    (feature.geometry.type === 'Polygon' || feature.geometry.type === 'MultiPolygon')
  )
}

/** The features that have an area. One that is broken is told of, and stops none of the others. */
export function polygonsOf(notes: ImportNotes, file: string, list: readonly unknown[]): Feature[] {
  const [polygons, broken, others] = [[] as Feature[], [] as string[], [] as string[]]
  list.forEach((feature, index) => {
    const { id, geometry, properties: given }: Record<string, unknown> = isMapping(feature) ? feature : {}
    const properties: Record<string, unknown> = { ...(id !== undefined && { id }), ...(isMapping(given) && given) }
    const outline = outlineOf(geometry)
    if (outline.length > 0) return void polygons.push({ place: `${file}, feature ${index + 1}`, outline, properties })
    if (isMapping(geometry) && !isPolygon(feature)) return void others.push(String(index + 1))
    const name = cellOf(Object.entries(properties).find(([key]) => /name|^province$/i.test(key))?.[1])
    broken.push(name ? `${quoted(name)} (feature ${index + 1})` : `feature ${index + 1}`)
  })
  if (polygons.length === 0) throw new ScenarioError(`${file} has no polygons. A map needs one for each province.`)
  notes.warnOf(
    broken,
    (names) =>
      `${file}: ${names} ${broken.length === 1 ? 'has no outline, and was' : 'have no outline, and were'} left out.`,
  )
  notes.warnOf(others, (numbers) => `${file}: these features are not polygons, and were left out: ${numbers}.`)
  return polygons
}
