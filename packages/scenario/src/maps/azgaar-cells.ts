import { isMapping } from '@leyline/campaign/scenario'
import { range, greatest, cross } from 'd3-array'
import { z } from 'zod'
import type { ImportDraft } from '../import/draft.ts'
import { BIOME_TERRAINS, chartOfCells, SEA_LEVEL } from './cells.ts'
import { type Feature } from './features.ts'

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

/** Heights are counted from here, on the generator's own scale. */
const BASE = SEA_LEVEL - 2
/** To a metre: metres, feet and fathoms. */
const UNITS = [1, 3.281, 0.5468]
/** Those that the generator allows, with its usual ones first. */
const EXPONENTS = [2, 1.8, ...range(150, 221).map((hundredths) => hundredths / 100)]

/**
 * The export gives a height as `round((h - 18) ** exponent * unit)`, and says neither. Since `h` is whole, only the
 * map's own pair accounts for every height.
 */
function heightReader(heights: readonly number[]): (height: number) => number {
  const distinct = [...new Set(heights)].filter((height) => height > 0).slice(0, 100)
  const [exponent, unit] = greatest(cross(EXPONENTS, UNITS), ([power, factor]) => {
    const possible = new Set(range(2, 101 - BASE).map((above) => Math.round(above ** power * factor)))
    return distinct.filter((height) => possible.has(height)).length
  }) ?? [2, 1]
  return (height) => BASE + (Math.max(0, height) / unit) ** (1 / exponent)
}

export function isAzgaarCell(feature: unknown): boolean {
  const properties = isMapping(feature) ? feature.properties : undefined
  return isMapping(properties) && ['id', 'biome', 'province', 'neighbors'].every((key) => key in properties)
}

/** Azgaar's cells as GeoJSON. They have numbers for names, which the provinces CSV gives by its `Id`. */
export function chartOfCellFeatures(
  draft: ImportDraft,
  file: string,
  features: readonly Feature[],
): ReturnType<typeof chartOfCells> {
  const land = features
    .flatMap(({ place, outline, properties }) => {
      const cell = cellSchema.safeParse(properties).data
      if (!cell) draft.notes.warnAt(place, 'the cell’s figures make no sense, so it was left out.')
      return cell ? { ...cell, ring: outline[0] ?? [] } : []
    })
    .filter(({ type, height }) => (type === '' ? height >= 0 : !['ocean', 'lake', 'sea'].includes(type)))
  const ownHeight = heightReader(land.map(({ height }) => height))
  const cells = land.map((cell) => {
    const terrain = BIOME_TERRAINS[cell.biome]
    if (!terrain) draft.notes.warn(`${file}: biome ${cell.biome} is not known, and was taken for plains.`)
    const height = ownHeight(cell.height)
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
  return chart
}
