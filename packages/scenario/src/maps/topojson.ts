import { parsed } from '@leyline/campaign/scenario'
import { isMapping } from '@leyline/rules/kernel'
import { rollup, greatest, sum } from 'd3-array'
import { feature } from 'topojson-client'
import type { GeometryObject, Topology } from 'topojson-specification'
import { z } from 'zod'
import type { ImportNotes } from '../import/notes.ts'
import { checkPointCount } from '../limits.ts'
import { cellOf } from '../tables/cells.ts'
import { isPolygon } from './features.ts'
import { chooseLayers } from './layers.ts'

const pair = z.tuple([z.number(), z.number()])
const topologySchema = z.object({
  type: z.literal('Topology'),
  arcs: z.array(z.custom<number[][]>(Array.isArray)),
  objects: z.record(z.string(), z.unknown()),
  transform: z.object({ scale: pair, translate: pair }).optional(),
})

function geometriesOf(object: unknown): Record<string, unknown>[] {
  if (!isMapping(object)) return []
  return Array.isArray(object.geometries) ? object.geometries.filter(isMapping) : [object]
}

/** The arcs that a geometry runs along. */
function arcsOf(geometry: unknown): unknown[] {
  if (!isMapping(geometry)) return []
  return Array.isArray(geometry.geometries) ? geometry.geometries.flatMap(arcsOf) : [geometry.arcs ?? []].flat(3)
}

/** The GeoJSON features of a topology. Its objects are layers, of which the one with the most polygons is the likely one. */
export function featuresOfTopology(
  notes: ImportNotes,
  file: string,
  data: unknown,
  wanted?: readonly string[],
): unknown[] {
  const { arcs, transform, objects } = parsed(topologySchema, data, file)
  const topology: Topology = { type: 'Topology', arcs, transform, objects: {} }
  const shapes = Object.entries(objects).flatMap(([layer, object]) =>
    geometriesOf(object).map((geometry) => {
      const name = isMapping(geometry.properties) ? geometry.properties.name : undefined
      return { layer, geometry, name: cellOf(name ?? geometry.id) || undefined }
    }),
  )
  const polygons = rollup(
    shapes,
    (held) => held.filter(({ geometry }) => isPolygon({ geometry })).length,
    ({ layer }) => layer,
  )
  const likely = (): string[] =>
    greatest(polygons, ([, count]) => count)
      ?.slice(0, 1)
      .map(String) ?? []
  const chosen = chooseLayers(notes, file, shapes, wanted, likely)
  const pointsOn = (arc: unknown): number => (typeof arc === 'number' ? (arcs[arc < 0 ? ~arc : arc]?.length ?? 0) : 0)
  checkPointCount(
    file,
    sum(chosen, ({ geometry }) => sum(arcsOf(geometry), pointsOn)),
  )
  return chosen.map(({ geometry }) => {
    try {
      return feature(topology, geometry as unknown as GeometryObject)
    } catch {
      // It runs along an arc that is not there, and is told of like any other feature with no outline.
      return { ...geometry, geometry: { type: 'Polygon' } }
    }
  })
}
