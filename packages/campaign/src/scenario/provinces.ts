import { attributesOf, PROVINCE_ATTRIBUTES } from '@leyline/rules/attributes'
import { compareIds, named } from '@leyline/rules/kernel'
import { type Holding, type Province, typesAmong } from '@leyline/rules/world'
import { mutual, mutualLists } from './mutual.ts'
import type { FullScenario, ScenarioProvince } from './schema.ts'
import { withoutProse, wordsIn, type WrittenPage } from './story.ts'

/** A holding, with whatever a scenario says of it in words. */
export type WordedHolding = Holding & WrittenPage

export function holdingsOf({ holdings = {} }: ScenarioProvince): WordedHolding[] {
  return typesAmong(Object.keys(holdings).map((type) => ({ type }))).flatMap((type) =>
    Object.entries(holdings[type] ?? {}).map(([regent, holding]) => {
      const written = typeof holding === 'number' ? { level: holding } : holding
      const { level, contested = false, fortified = 0, ...page } = written
      return { type, regent, level, contested, fortified, ...page }
    }),
  )
}

/** The inverse of `holdingsOf`, in the shortest form. */
export function writtenHoldings(holdings: readonly WordedHolding[]): NonNullable<ScenarioProvince['holdings']> {
  const written: ScenarioProvince['holdings'] = {}
  for (const type of typesAmong(holdings)) {
    const entries = holdings
      .filter((holding) => holding.type === type)
      .map(({ regent, level, contested, fortified, ...page }) => {
        const details = { ...((contested || fortified > 0) && { contested, fortified }), ...wordsIn(page) }
        return [regent, Object.keys(details).length > 0 ? { level, ...details } : level] as const
      })
    written[type] = Object.fromEntries(entries)
  }
  return written
}

type Provinces = Readonly<Record<string, ScenarioProvince>>

/** Each province's neighbours by land, whichever side gives the border. */
export function bordersIn(provinces: Provinces): (id: string) => string[] {
  return mutualLists(Object.entries(provinces).map(([id, { borders = [] }]) => [id, borders]))
}

/** The same by sea, with the miles to each. */
export function crossingsIn(provinces: Provinces): (id: string) => [to: string, miles: number][] {
  const ends = mutual(
    Object.entries(provinces).flatMap(([id, { sea = {} }]) =>
      Object.entries(sea).map(([to, miles]) => [id, to, miles] as const),
    ),
  )
  return (id) => [...(ends.get(id) ?? [])]
}

export function provincesOf({ provinces }: FullScenario): Province[] {
  const [bordersOf, crossingsOf] = [bordersIn(provinces), crossingsIn(provinces)]
  return Object.entries(provinces).map(([id, province]) => ({
    ...withoutProse(province),
    id,
    name: province.name ?? id,
    ...attributesOf(PROVINCE_ATTRIBUTES, province),
    at: province.at ?? null,
    shape: province.shape ?? null,
    borders: bordersOf(id),
    sea: crossingsOf(id)
      .map(([to, miles]) => ({ to, miles }))
      .sort((a, b) => compareIds(a.to, b.to)),
    holdings: holdingsOf(province).map(({ name: _name, ...holding }) => withoutProse(holding)),
  }))
}

/** Crossings whose two ends give different lengths. */
export function unevenCrossings({ provinces }: FullScenario): string[] {
  return Object.entries(provinces).flatMap(([id, { sea = {} }]) =>
    Object.entries(sea)
      .filter(([to, miles]) => id < to && (named(named(provinces, to)?.sea ?? {}, id) ?? miles) !== miles)
      .map(([to]) => `provinces › ${id} › sea: "${to}" gives another length for the same crossing.`),
  )
}

/** Each regent's domain power, in one pass over the map. */
export function powersIn(provinces: Provinces): Map<string, number> {
  const powers = new Map<string, number>()
  const add = (regent: string, level: number): unknown => powers.set(regent, (powers.get(regent) ?? 0) + level)
  for (const province of Object.values(provinces)) {
    if (province.ruler && !province.occupier) add(province.ruler, province.level ?? 0)
    for (const { regent, level, contested } of holdingsOf(province)) if (!contested) add(regent, level)
  }
  return powers
}
