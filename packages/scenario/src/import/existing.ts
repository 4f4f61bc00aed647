import {
  bordersIn,
  crossingsIn,
  holdingsOf,
  writtenHoldings,
  type Scenario,
  type ScenarioProvince,
  type ScenarioRegent,
} from '@leyline/campaign/scenario'
import { mergeDeep, named } from '@leyline/rules/kernel'
import type { ImportDraft } from './draft.ts'

// Files may be laid over a world that exists already. What they state replaces what it had, and the rest is kept.

/** Lets the files name the world's provinces and regents. */
export function introduce(
  draft: ImportDraft,
  { provinces, regents, ancientLines = {} }: Scenario,
  isComplete = false,
): void {
  const added = new Map(Object.keys(provinces).map((id) => [id, draft.provinces.add(id, '')]))
  const [bordersOf, crossingsOf] = [bordersIn(provinces), crossingsIn(provinces)]
  for (const [id, province] of added) {
    province.existed = true
    if (isComplete) continue
    for (const other of bordersOf(id).flatMap((to) => added.get(to) ?? [])) draft.border(province, other)
    for (const [to, miles] of crossingsOf(id)) {
      const other = added.get(to)
      if (other) draft.cross(province, other, miles)
    }
  }
  for (const [name, line] of Object.entries(ancientLines)) draft.ancientLines.set(name, line)
  for (const [id, regent] of Object.entries(regents)) draft.regents.addExisting(id, regent)
}

/** All that was there, and whatever is stated beyond it. So a list that is read twice adds nothing. */
function joined<T>(old: readonly T[] = [], stated: readonly T[] = [], keyOf: (item: T) => string): T[] {
  const unmatched = old.map(keyOf)
  const isNew = (item: T): boolean => {
    const place = unmatched.indexOf(keyOf(item))
    if (place >= 0) unmatched.splice(place, 1)
    return place < 0
  }
  return [...old, ...stated.filter(isNew)]
}

function provinceOver(old: ScenarioProvince, stated: ScenarioProvince): ScenarioProvince {
  const holdings = new Map(holdingsOf(old).map((holding) => [`${holding.type} ${holding.regent}`, holding]))
  for (const { type, regent, level, contested, fortified, ...words } of holdingsOf(stated)) {
    // Most tables have no column for either, so their silence takes nothing away.
    const was = holdings.get(`${type} ${regent}`)
    const state = { contested: contested || (was?.contested ?? false), fortified: fortified || (was?.fortified ?? 0) }
    holdings.set(`${type} ${regent}`, { ...was, ...words, type, regent, level, ...state })
  }
  return {
    ...old,
    ...stated,
    holdings: writtenHoldings([...holdings.values()]),
    ...(stated.enchantments && { enchantments: joined(old.enchantments, stated.enchantments, JSON.stringify) }),
    routes: joined(old.routes, stated.routes, ({ regent, to }) => `${regent} ${to}`),
  }
}

function regentOver(old: ScenarioRegent, stated: ScenarioRegent): ScenarioRegent {
  return {
    ...(mergeDeep(old, stated) as ScenarioRegent),
    ...(stated.classes && { classes: stated.classes }),
    ...(stated.taxes !== undefined && { taxes: stated.taxes }),
    ...(stated.claims !== undefined && { claims: stated.claims }),
    units: joined(old.units, stated.units, (unit) => `${unit.kind} ${unit.in}`),
    spells: joined(old.spells, stated.spells, String),
  }
}

function eachOver<T>(
  old: Record<string, T>,
  stated: Record<string, T>,
  over: (old: T, stated: T) => T,
): Record<string, T> {
  return Object.fromEntries(
    Object.entries(stated).map(([id, said]) => {
      const was = named(old, id)
      return [id, was ? over(was, said) : said]
    }),
  )
}

/** `stated` is the finished draft, which lists all that it was introduced to. */
export function layOver(world: Scenario, stated: Scenario): Scenario {
  return {
    ...world,
    ...stated,
    name: world.name ?? stated.name,
    provinces: eachOver(world.provinces, stated.provinces, provinceOver),
    regents: eachOver(world.regents, stated.regents, regentOver),
  }
}
