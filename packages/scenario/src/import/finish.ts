import {
  powersIn,
  wordsIn,
  writtenHoldings,
  type Scenario,
  type ScenarioProvince,
  type ScenarioRegent,
} from '@leyline/campaign/scenario'
import {
  DOMAIN_ATTRIBUTES,
  mapAttributes,
  notableAttributesOf,
  PROVINCE_ATTRIBUTES,
  REGENT_ATTRIBUTES,
} from '@leyline/rules/attributes'
import { levelsOf, type Holding } from '@leyline/rules/world'
import { levelOf, magicOf } from '../maps/estimates.ts'
import { medianOf } from '../maps/plane.ts'
import type { ImportDraft } from './draft.ts'
import type { DraftProvince } from './province-index.ts'

const TERRAIN = PROVINCE_ATTRIBUTES.terrain.default
const BLOODLINE = REGENT_ATTRIBUTES.bloodline.default
const GB = DOMAIN_ATTRIBUTES.gb.default
/** For a province of which neither level nor population is known, on a map: enough for every kind of holding. */
const PLAIN_LEVEL = 3

function estimateFigures({ provinces, notes }: ImportDraft): void {
  const { brought } = provinces
  const tell = (test: (province: DraftProvince) => boolean, warning: string): void => {
    const ids = brought.filter(test).map(({ id }) => id)
    notes.warnOf(ids, (list) => `${warning}: ${ids.length === provinces.all.length ? 'every province' : list}.`)
  }
  const typical = medianOf(provinces.all.flatMap(({ land }) => (land.population ? land.population : [])))
  tell(({ land }) => land.terrain === undefined, `Taken for ${TERRAIN}, since no terrain is stated`)
  tell(
    ({ land }) => land.level === undefined && land.population !== undefined,
    'The level follows from population, with 3 for the median',
  )
  tell(
    ({ land, onMap }) => land.level === undefined && land.population === undefined && onMap,
    `Level ${PLAIN_LEVEL}, since none is stated`,
  )
  tell(
    ({ land, onMap }) => land.level === undefined && land.population === undefined && !onMap,
    'Level 0, since none is stated',
  )
  tell(({ land }) => land.magic === undefined, 'Magic follows from terrain and level, since none is stated')
  for (const { land, onMap, holdings } of brought) {
    const { terrain = TERRAIN, population } = land
    land.level ??=
      population === undefined && !onMap ? 0 : levelOf(population === undefined ? 1 : population / typical, terrain)
    const sources = levelsOf([...holdings.values()].filter(({ type }) => type === 'source'))
    land.magic ??= Math.max(magicOf(land.level, terrain), sources)
  }
}

function provinceOf({ land, holdings, routes, enchantments, borders, sea, existed }: DraftProvince): ScenarioProvince {
  const { level, magic, terrain = TERRAIN, at, shape } = land
  return {
    ...(existed
      ? mapAttributes(PROVINCE_ATTRIBUTES, (key) => land[key])
      : { level, magic, terrain, ...notableAttributesOf(PROVINCE_ATTRIBUTES, land) }),
    ...wordsIn(land),
    ...(enchantments.size > 0 && { enchantments: [...enchantments.values()] }),
    ...(holdings.size > 0 && { holdings: writtenHoldings([...holdings.values()]) }),
    ...(routes.size > 0 && { routes: [...routes.values()] }),
    ...(borders.size > 0 && { borders: [...borders].map(({ id }) => id).sort() }),
    ...(sea.size > 0 && { sea: Object.fromEntries([...sea].map(([{ id }, miles]) => [id, miles])) }),
    ...(at && { at }),
    ...(shape && { shape }),
  }
}

function regentsOf(
  { provinces, regents, notes }: ImportDraft,
  powers: ReadonlyMap<string, number>,
): Record<string, ScenarioRegent> {
  const holdings = provinces.all.flatMap((province) => [...province.holdings.values()])
  const holders = (type: Holding['type']): Set<string> =>
    new Set(holdings.filter((holding) => holding.type === type).map(({ regent }) => regent))
  const [wizards, priests] = [holders('source'), holders('temple')]
  const entries = [...regents.all]
  const tell = (test: (regent: ScenarioRegent, id: string) => boolean, warning: string): void => {
    const ids = entries.filter(([id, regent]) => !regents.existing.has(id) && test(regent, id)).map(([id]) => id)
    notes.warnOf(ids, (list) => `${warning}: ${ids.length === entries.length ? 'every regent' : list}.`)
  }
  const kindOf = (id: string, { lines }: ScenarioRegent): 'arcane' | 'divine' | undefined =>
    wizards.has(id) || lines ? 'arcane' : priests.has(id) ? 'divine' : undefined
  tell(({ bloodline }) => bloodline === undefined, `Bloodline ${BLOODLINE}, since none is stated`)
  tell(({ gb }) => gb === undefined, `${GB} GB, since no gold is stated`)
  tell(({ rp }) => rp === undefined, 'RP equal to domain power, since none are stated')
  tell(
    (regent, id) => regent.caster === undefined && kindOf(id, regent) === 'arcane',
    'Arcane casters of level 1, since they hold sources or lines and no class is stated',
  )
  tell(
    (regent, id) => regent.caster === undefined && kindOf(id, regent) === 'divine',
    'Divine casters of level 1, since they hold temples and no class is stated',
  )
  return Object.fromEntries(
    entries.map(([id, regent]) => {
      const kind = kindOf(id, regent)
      const assumed = {
        name: id,
        bloodline: BLOODLINE,
        rp: powers.get(id) ?? 0,
        gb: GB,
        ...(kind && { caster: { kind, level: 1 } }),
      }
      return [
        id,
        { ...(!regents.existing.has(id) && assumed), ...regent, ...(regent.lines && { lines: { ...regent.lines } }) },
      ]
    }),
  )
}

/** The provinces of a map that cannot be reached, by land or sea, from its largest part. */
function cutOff(provinces: readonly DraftProvince[]): string[] {
  const seen = new Set<DraftProvince>()
  let largest = new Set<DraftProvince>()
  for (const start of provinces) {
    if (seen.has(start)) continue
    const part = new Set([start])
    for (const province of part) {
      seen.add(province)
      for (const next of [...province.borders, ...province.sea.keys()]) part.add(next)
    }
    if (part.size > largest.size) largest = part
  }
  return provinces.filter((province) => province.onMap && !largest.has(province)).map(({ id }) => id)
}

/** Fills in what no file said, and says so. Of what existed before, it gives only what the files state. */
export function finish(draft: ImportDraft, name: string): Scenario {
  estimateFigures(draft)
  const { all, brought } = draft.provinces
  const provinces = Object.fromEntries(all.map((province) => [province.id, provinceOf(province)]))
  const regents = regentsOf(draft, powersIn(provinces))
  const alone = brought.filter(({ borders }) => borders.size === 0).map(({ id }) => id)
  draft.notes.warnOf(alone, (list) =>
    alone.length === all.length
      ? 'No borders are stated, so nothing can pass between provinces.'
      : `Provinces with no land border (${alone.length}): ${list}.`,
  )
  draft.notes.warnOf(cutOff(all), (list) => `No border or sea crossing joins these to the rest of the map: ${list}.`)
  const damaged = [...brought.map(({ id }) => id), ...draft.regents.all.keys()].filter((id) => id.includes('\uFFFD'))
  draft.notes.warnOf(damaged, (list) => `These names look damaged, by an earlier change of encoding: ${list}.`)
  const { start, ancientLines } = draft
  const homebrew = draft.homebrew.finish(draft.notes)
  return {
    name,
    ...(start && { start }),
    ...(homebrew && { homebrew }),
    provinces,
    regents,
    ...(ancientLines.size > 0 && { ancientLines: Object.fromEntries(ancientLines) }),
  }
}
