import { isMapping, parsed } from '@leyline/campaign/scenario'
import { z } from 'zod'
import type { ImportDraft } from '../import/draft.ts'
import { BIOME_TERRAINS, chartOfCells, SEA_LEVEL } from './cells.ts'
import type { ImportedMap } from './chart.ts'
import { isInDegrees, type Feature } from './features.ts'

const figure = z.coerce.number().default(0)
const cellSchema = z.object({
  id: figure,
  type: z.string().default(''),
  height: figure,
  biome: figure,
  population: figure,
  state: figure,
  province: figure,
  neighbors: z.array(z.int()),
})

export function isAzgaarCell(feature: unknown): boolean {
  const properties = isMapping(feature) ? feature.properties : undefined
  return isMapping(properties) && ['id', 'biome', 'province', 'neighbors'].every((key) => key in properties)
}

/** Azgaar's cells as GeoJSON. They have numbers for names, which the provinces CSV gives by its `Id`. */
export function chartOfCellFeatures(draft: ImportDraft, file: string, features: readonly Feature[]): ImportedMap {
  const land = features
    .map(({ place, outline, properties }) => ({ ...parsed(cellSchema, properties, place), ring: outline[0] ?? [] }))
    .filter(({ type, height }) => (type === '' ? height >= 0 : !['ocean', 'lake', 'sea'].includes(type)))
  // Heights are in the user's own unit, and grow as the square of the generator's from 4 at the shore.
  const unit = land.reduce((lowest, { height }) => (height > 0 ? Math.min(lowest, height) : lowest), 13) / 4
  const cells = land.map((cell) => {
    const terrain = BIOME_TERRAINS[cell.biome]
    if (!terrain) draft.notes.warn(`${file}: biome ${cell.biome} is not known, and was taken for plains.`)
    const height = SEA_LEVEL - 2 + Math.sqrt(Math.max(0, cell.height) / unit)
    return { ...cell, ring: cell.ring.slice(0, -1), neighbours: cell.neighbors, terrain: terrain ?? 'plains', height }
  })
  const listed = new Map(
    draft.provinces.all.filter(({ number }) => number !== '').map((province) => [Number(province.number), province]),
  )
  const chart = chartOfCells(draft, file, cells, (number, [first]) => {
    const province = listed.get(number)
    return {
      name: `Province ${number}`,
      province,
      land: first?.state && !province?.land.realm ? { realm: `State ${first.state}` } : {},
    }
  })
  if (listed.size === 0)
    draft.notes.warn(
      `${file} has no names, so provinces and states are numbered. Import it together with the provinces CSV.`,
    )
  return { ...chart, up: 'y', scale: isInDegrees(features) ? 'degrees' : undefined }
}
