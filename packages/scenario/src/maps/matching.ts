import { distance } from 'fastest-levenshtein'
import type { ImportDraft } from '../import/draft.ts'
import { keyOf, uniqueNamer, nearestNames } from '../import/names.ts'
import { MOST_SUGGESTED_FOR, type DraftProvince } from '../import/province-index.ts'
import { quoted } from '../import/warnings.ts'
import type { ImportedRegion } from './imported.ts'

/** Two names that differ by no more than this share of their letters may be one. */
const NEAR_MISS = 0.45

/** A name in which an earlier conversion lost letters takes the map's spelling, if just one shape fits it. */
export function mendNames({ provinces, notes }: ImportDraft, file: string, names: readonly string[]): void {
  const damaged = provinces.brought.filter(({ id }) => id.includes('\uFFFD')).slice(0, MOST_SUGGESTED_FOR)
  const free = damaged.length > 0 ? [...new Set(names)].filter((name) => !provinces.find(name)) : []
  const keys = new Map(free.map((name) => [name, keyOf(name)]))
  const mended = damaged.flatMap((province) => {
    const pieces = province.id.split(/\uFFFD+/, 6).map((piece) => keyOf(piece).replace(/[^\p{L}\p{N}]/gu, ''))
    const pattern = new RegExp(`^${pieces.join('.{0,2}')}$`, 'u')
    const [name, rival] = [...keys].filter(([, key]) => pattern.test(key)).map(([fitting]) => fitting)
    if (name === undefined || rival !== undefined) return []
    keys.delete(name)
    provinces.call(province, name)
    return name
  })
  notes.warnOf(mended, (list) => `${file}: names that were damaged in a table took the map’s spelling: ${list}.`)
}

/** Finds each region among the tables' provinces by name, or adds it. */
export function provincesFor({ provinces, notes }: ImportDraft, regions: readonly ImportedRegion[]): DraftProvince[] {
  const unique = uniqueNamer(regions.flatMap(({ province }) => province?.id ?? []))
  return regions.map(({ name, place, land, province }) => {
    if (province) return province
    const namesake = land.realm ? provinces.find(`${name} (${land.realm})`) : undefined
    const id = unique(namesake?.id ?? provinces.settled(name))
    if (!namesake && id !== provinces.settled(name))
      notes.warnAt(place, `another province is called ${quoted(name)}, so this one is ${quoted(id)}.`)
    return provinces.find(id) ?? provinces.add(id, place)
  })
}

function isNearMiss(a: string, b: string): boolean {
  const [first, second] = [keyOf(a), keyOf(b)]
  const isClose = distance(first, second) <= NEAR_MISS * Math.max(first.length, second.length)
  return isClose && first.replace(/\D/g, '') === second.replace(/\D/g, '')
}

/** Tells of the provinces that have no shape and the shapes that no table lists, and suggests pairs among them. */
export function tellOfStrays({ provinces, notes }: ImportDraft, file: string, passed: readonly string[]): void {
  const unlisted = provinces.brought.filter(({ sheets }) => sheets.size === 0).map(({ id }) => id)
  if (unlisted.length === provinces.all.length) return
  const unmapped = provinces.all.filter(({ id, onMap }) => !onMap && !provinces.isDismissed(id))
  const byKey = (names: readonly string[]): Map<string, string> => new Map(names.map((name) => [keyOf(name), name]))
  const [shapes, listed] = [byKey([...unlisted, ...passed]), byKey(unmapped.map(({ id }) => id))]
  const asked = unmapped.filter(({ existed }) => !existed || shapes.size > 0)
  asked.forEach(({ id: name, place }, index) => {
    const suggestions = index < MOST_SUGGESTED_FOR ? nearestNames(name, shapes) : []
    const [best] = suggestions
    const likely = best !== undefined && isNearMiss(name, best) && nearestNames(best, listed)[0] === name
    notes.unmatchedNames.push({ name, place: place || file, suggestions, unmapped: true, likely })
  })
  notes.unlistedShapes.push(...shapes.values())
  notes.warnOf(
    asked.map(({ id }) => quoted(id)),
    (list) => `${file}: not on the map, and kept without a shape (${asked.length}): ${list}.`,
  )
  notes.warnOf(
    unlisted,
    (list) => `${file}: on the map but not in the table of provinces, and kept (${unlisted.length}): ${list}.`,
  )
  notes.warnOf(
    passed,
    (list) => `${file}: on the map but not in the table of provinces, and left out (${passed.length}): ${list}.`,
  )
}
