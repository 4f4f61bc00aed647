import type { Terrain } from '@leyline/rules/attributes'
import { greatest, group, sum } from 'd3-array'
import { merge } from 'topojson-client'
import { topology } from 'topojson-server'
import type { GeometryCollection, Polygon } from 'topojson-specification'
import { ScenarioError } from '../error.ts'
import type { ImportDraft } from '../import/draft.ts'
import { checkProvinceCount } from '../limits.ts'
import type { ImportedMap, ImportedRegion } from './imported.ts'
import type { Outline, Coordinates } from './plane.ts'

/** The terrain of each of Azgaar's default biomes. */
export const BIOME_TERRAINS: readonly Terrain[] = [
  'plains',
  'desert',
  'desert',
  'steppe',
  'plains',
  'forest',
  'forest',
  'ancient-forest',
  'ancient-forest',
  'forest',
  'tundra',
  'glacier',
  'swamp',
]

/** Heights are on Azgaar's scale, from 0 to 100. */
export const SEA_LEVEL = 20
const HILLS = 45
const MOUNTAINS = 62

/** A land cell of one of Azgaar's maps. */
export interface MapCell {
  readonly id: number
  /** 0 for none. */
  readonly province: number
  readonly neighbours: readonly number[]
  readonly ring: Coordinates[]
  readonly height: number
  readonly terrain: Terrain
  readonly population: number
}

function terrainOf(cells: readonly MapCell[]): Terrain {
  const [commonest = 'plains'] =
    greatest(
      group(cells, ({ terrain }) => terrain),
      ([, alike]) => alike.length,
    ) ?? []
  const height = sum(cells, (cell) => cell.height) / cells.length
  if (height >= MOUNTAINS) return 'mountains'
  return height >= HILLS && !['glacier', 'tundra', 'desert'].includes(commonest) ? 'hills' : commonest
}

function unionOf(cells: readonly MapCell[]): Outline {
  const geometries = cells.map(({ ring }) => ({
    type: 'Polygon' as const,
    coordinates: [[...ring, ...ring.slice(0, 1)]],
  }))
  const collection = { type: 'GeometryCollection' as const, geometries }
  const mesh = topology({ cells: collection })
  const polygons = (mesh.objects.cells as GeometryCollection).geometries as Polygon[]
  return merge(mesh, polygons).coordinates.flat() as Outline
}

/** Gathers cells into provinces. `describe` names one, from its number and its cells. */
export function chartOfCells<C extends MapCell>(
  draft: ImportDraft,
  file: string,
  cells: readonly C[],
  describe: (number: number, cells: readonly C[]) => Pick<ImportedRegion, 'name' | 'land' | 'province'>,
): Pick<ImportedMap, 'file' | 'regions' | 'wilds' | 'borders'> {
  const wilds = cells.filter(({ province }) => province === 0)
  const groups = [...group(cells, ({ province }) => province)]
    .filter(([number]) => number !== 0)
    .sort(([a], [b]) => a - b)
  if (groups.length === 0)
    throw new ScenarioError(
      `${file} has no provinces. In the generator, regenerate them under Tools, and export again.`,
    )
  checkProvinceCount(file, groups.length)
  if (wilds.length > 0)
    draft.notes.warn(
      `${file}: ${wilds.length} of the ${cells.length} land cells are in no province, and were left out.`,
    )
  const regionOf = new Map(groups.flatMap(([, own], index) => own.map(({ id }) => [id, index])))
  const borders = groups.flatMap(([, own], index) => {
    const others = new Set(own.flatMap(({ neighbours }) => neighbours.map((id) => regionOf.get(id) ?? index)))
    return [...others].filter((other) => other !== index).map((other) => [index, other] as const)
  })
  const regions = groups.map(([number, own]): ImportedRegion => {
    const { land, ...identity } = describe(number, own)
    const population = sum(own, (cell) => cell.population)
    return {
      ...identity,
      place: `${file}, province ${number}`,
      outline: unionOf(own),
      land: { terrain: terrainOf(own), population, ...land },
    }
  })
  return { file, regions, borders, wilds: wilds.map(({ ring }) => [ring]) }
}
