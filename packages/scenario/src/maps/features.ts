import { isMapping, parsed } from '@leyline/campaign/scenario'
import { z } from 'zod'
import { ScenarioError } from '../error.ts'
import type { ImportNotes } from '../import/notes.ts'
import type { Outline, Coordinates } from './plane.ts'

const coordinate = z.number().min(-1e12).max(1e12)
const rings = z.array(z.array(z.tuple([coordinate, coordinate], z.unknown())))
const geometrySchema = z.looseObject({ type: z.string() }).nullish()
const featureSchema = z.object({
  id: z.unknown().optional(),
  geometry: geometrySchema,
  properties: z.custom<Record<string, unknown>>(isMapping).nullish(),
})
const collectionSchema = z.object({ features: z.array(featureSchema) })
const polygonSchema = z.object({ coordinates: rings })
const multiPolygonSchema = z.object({ coordinates: z.array(rings) })
const groupSchema = z.object({ geometries: z.array(geometrySchema) })

export interface Feature {
  readonly place: string
  readonly outline: Outline
  readonly properties: Readonly<Record<string, unknown>>
}

function ringsOf(geometry: z.output<typeof geometrySchema>, place: string): z.output<typeof rings> {
  switch (geometry?.type) {
    case 'Polygon':
      return parsed(polygonSchema, geometry, place).coordinates
    case 'MultiPolygon':
      return parsed(multiPolygonSchema, geometry, place).coordinates.flat()
    case 'GeometryCollection':
      return parsed(groupSchema, geometry, place).geometries.flatMap((part) => ringsOf(part, place))
    default:
      return []
  }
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

/** The features that have an area. */
export function polygonsOf(notes: ImportNotes, file: string, list: readonly unknown[]): Feature[] {
  const features = parsed(collectionSchema, { features: list }, file).features.map(
    ({ id, geometry, properties }, index) => {
      const place = `${file}, feature ${index + 1}`
      const outline = ringsOf(geometry, place).map((ring) => ring.map(([x, y]): Coordinates => [x, y]))
      return {
        place,
        outline: outline.filter((ring) => ring.length >= 3),
        properties: { ...(id !== undefined && { id }), ...properties },
      }
    },
  )
  const polygons = features.filter(({ outline }) => outline.length > 0)
  if (polygons.length === 0) throw new ScenarioError(`${file} has no polygons. A map needs one for each province.`)
  const others = features.flatMap(({ outline }, index) => (outline.length > 0 ? [] : String(index + 1)))
  notes.warnOf(others, (numbers) => `${file}: these features are not polygons, and were left out: ${numbers}.`)
  return polygons
}

/** Whether every point could be a longitude and a latitude. */
export function isInDegrees(features: readonly Feature[]): boolean {
  return features.every(({ outline }) =>
    outline.every((ring) => ring.every(([x, y]) => Math.abs(x) <= 360 && Math.abs(y) <= 90)),
  )
}
