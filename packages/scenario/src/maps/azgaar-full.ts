import { isMapping, parsed } from '@leyline/campaign/scenario'
import { isStorable, UNSTORABLE } from '@leyline/rules/kernel'
import { z } from 'zod'
import { ScenarioError } from '../error.ts'
import type { ImportDraft } from '../import/draft.ts'
import { MAX_NAME_LENGTH } from '../limits.ts'
import { cellOf, meaningOf } from '../tables/cells.ts'
import { TERRAIN_WORDS } from '../tables/land.ts'
import { BIOME_TERRAINS, chartOfCells, SEA_LEVEL, type MapCell } from './cells.ts'
import type { ImportedMap } from './imported.ts'

const MILES_TO_A_UNIT = new Map([
  ['mi', 1],
  ['km', 0.621],
  ['lg', 3],
  ['vr', 0.663],
  ['nmi', 1.151],
  ['nlg', 3.452],
])

/** Older versions write some settings as strings. */
const figure = z.coerce.number()
const label = z.string().max(MAX_NAME_LENGTH).refine(isStorable, UNSTORABLE).nullish().transform(cellOf)
/** Lists begin with a placeholder, which is the number 0 in some. */
const entries = <S extends z.ZodRawShape>(shape: S): z.ZodArray<z.ZodType<z.output<z.ZodObject<S>>>> =>
  z.array(z.preprocess((entry) => (isMapping(entry) ? entry : {}), z.object(shape)))
const common = { i: figure.default(0), name: label, removed: z.coerce.boolean().default(false) }

const exportSchema = z.object({
  info: z.object({ mapName: label }).optional(),
  settings: z
    .object({ distanceUnit: label, distanceScale: figure.default(0), urbanization: figure.default(1) })
    .prefault({}),
  biomesData: z.object({ name: z.array(z.string()) }).optional(),
  pack: z.object({
    cells: z.array(
      z.object({
        i: z.int(),
        c: z.array(z.int()),
        v: z.array(z.int()),
        h: z.number(),
        pop: z.number().nullish(),
        biome: figure.default(0),
        province: figure.default(0),
      }),
    ),
    vertices: z.array(z.object({ p: z.tuple([z.number(), z.number()]) })),
    provinces: entries({ ...common, state: figure.default(0) }),
    states: entries({ ...common, color: label }),
    burgs: entries({ ...common, cell: figure.default(-1), population: figure.default(0) }).default([]),
    biomes: entries(common).optional(),
  }),
})

type Export = z.output<typeof exportSchema>

function living<T extends { i: number; removed: boolean }>(list: readonly T[]): Map<number, T> {
  return new Map(list.filter(({ i, removed }) => i > 0 && !removed).map((entry) => [entry.i, entry]))
}

function landCells(draft: ImportDraft, file: string, { pack, settings, biomesData }: Export): MapCell[] {
  const provinces = living(pack.provinces)
  const biomeNames = pack.biomes?.map(({ name }) => name) ?? biomesData?.name ?? []
  const townsfolk = new Map(
    [...living(pack.burgs).values()].map(({ cell, population }) => [cell, population * settings.urbanization]),
  )
  return pack.cells
    .filter(({ h }) => h >= SEA_LEVEL)
    .map(({ i, c, v, h, pop, biome, province }) => {
      const ring = v.flatMap((vertex) => (pack.vertices[vertex] ? [pack.vertices[vertex].p] : []))
      if (ring.length < Math.max(3, v.length))
        throw new ScenarioError(`${file}: cell ${i} has corners that are not in the file.`)
      const terrain = BIOME_TERRAINS[biome] ?? meaningOf(biomeNames[biome] ?? '', TERRAIN_WORDS)
      if (!terrain)
        draft.notes.warn(`${file}: the biome "${biomeNames[biome] ?? biome}" is not known, and was taken for plains.`)
      const population = (pop ?? 0) + (townsfolk.get(i) ?? 0)
      return {
        id: i,
        province: provinces.has(province) ? province : 0,
        neighbours: c,
        ring,
        height: h,
        terrain: terrain ?? 'plains',
        population,
      }
    })
}

/** The full JSON export of Azgaar's Fantasy Map Generator. */
export function chartOfFullExport(draft: ImportDraft, file: string, data: Record<string, unknown>): ImportedMap {
  // Older versions keep the pack under `cells`, with its vertices beside it.
  const pack = isMapping(data.cells) ? { vertices: data.vertices, ...data.cells } : data.pack
  if (!isMapping(pack) || !pack.cells || !pack.vertices) {
    throw new ScenarioError(
      `${file} is not the full export, and lacks the map’s cells or provinces. In Azgaar’s generator choose Export, then JSON: full.`,
    )
  }
  const map = parsed(exportSchema, { ...data, pack }, file)
  const [provinces, states] = [living(map.pack.provinces), living(map.pack.states)]
  for (const { name, color } of states.values()) if (/^#[0-9a-f]{6}$/i.test(color)) draft.colours.set(name, color)
  if (map.info?.mapName) draft.name = map.info.mapName
  const cells = landCells(draft, file, map)
  const chart = chartOfCells(draft, file, cells, (number) => {
    const { name = '', state = 0 } = provinces.get(number) ?? {}
    const realm = states.get(state)?.name
    return { name: name || `Province ${number}`, land: realm ? { realm } : {} }
  })
  const drawn = new Set(cells.map(({ province }) => province))
  const landless = [...provinces.values()].filter(({ i }) => !drawn.has(i)).map(({ name }) => name)
  draft.notes.warnOf(landless, (list) => `${file}: left out, since they have no land: ${list}.`)
  const realms = new Set(chart.regions.map(({ land }) => land.realm))
  const undivided = [...states.values()].map(({ name }) => name).filter((name) => !realms.has(name))
  draft.notes.warnOf(undivided, (list) => `${file}: these states have no provinces, and were left out: ${list}.`)
  const scale = map.settings.distanceScale * (MILES_TO_A_UNIT.get(map.settings.distanceUnit) ?? 0)
  return { ...chart, up: '-y', scale: scale > 0 ? scale : undefined }
}
