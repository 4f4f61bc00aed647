import { levelsOf } from '@leyline/rules/world'
import { group, max, rollup } from 'd3-array'
import type { Sheet } from '../tables/sheet.ts'
import type { ImportDraft } from './draft.ts'
import { keyOf, spellingOf } from './names.ts'
import type { DraftProvince } from './province-index.ts'
import { someOf } from './warnings.ts'

const MOST_RULERS_LISTED = 40
const NOT_A_REALM = /^(all\b|summary|overview|totals?$|master|provinces|holdings|data$|sheet ?\d|copy\b)/i

/** In a workbook with a sheet to a realm, the sheets' names are the realms'. A sheet that lists everything is none. */
export function realmsFromSheets({ provinces, notes }: ImportDraft): void {
  const { brought } = provinces
  const listings = brought.flatMap(({ sheets }) => [...sheets])
  const sizes = group(listings, (sheet) => sheet)
  const isRealm = (sheet: Sheet): boolean =>
    !NOT_A_REALM.test(sheet.name ?? 'all') && sizes.get(sheet)?.length !== brought.length
  const realms = new Set<string>()
  for (const { land, sheets } of brought) {
    const name = land.realm === undefined ? [...sheets].find(isRealm)?.name : undefined
    if (name) realms.add((land.realm = name))
  }
  notes.warnOf([...realms], (list) => `These sheets name no realm, so each is taken for one: ${list}.`)
}

/** `Eastmark` and `EASTMARK` are one realm, spelled as it first was. */
export function unifyRealms({ provinces }: ImportDraft): void {
  const spellings = new Map<string, string>()
  for (const { land } of provinces.all) {
    if (!land.realm) continue
    const key = spellingOf(land.realm)
    land.realm = spellings.get(key) ?? land.realm
    spellings.set(key, land.realm)
  }
}

function mostLawIn(provinces: readonly DraftProvince[]): string[] {
  const holdings = provinces.flatMap(({ holdings }) => [...holdings.values()]).filter(({ type }) => type === 'law')
  const law = rollup(holdings, levelsOf, ({ regent }) => regent)
  const most = max(law.values())
  return [...law].filter(([, levels]) => levels === most).map(([regent]) => regent)
}

function regentForState(draft: ImportDraft, realm: string, place: string): string {
  const id = draft.regents.idOf(realm, place)
  const colour = draft.colours.get(realm)
  if (colour) draft.regents.get(id).colour ??= colour
  return id
}

/** A ruler who is written once for a realm rules all of it, apart from any province that is said to have none. */
export function spreadRulers({ provinces, rulers, notes }: ImportDraft): void {
  const said = { spread: [] as string[], unruled: [] as string[] }
  for (const [realm, members] of group(provinces.brought, ({ land }) => land.realm)) {
    const stated = new Set(members.flatMap(({ land }) => land.ruler ?? []))
    const open = members.filter(({ land }) => land.ruler === undefined)
    const ruler = realm && (rulers.get(keyOf(realm)) ?? (stated.size === 1 ? [...stated][0] : undefined))
    if (ruler && open.length > 0) said.spread.push(`${realm} (${ruler})`)
    for (const province of open) {
      if (ruler) province.land.ruler = ruler
      else if (province.rulerAsked) said.unruled.push(province.id)
    }
  }
  notes.warnOf(said.spread, (list) => `A ruler who is written once was taken to rule the whole realm: ${list}.`)
  notes.warnOf(said.unruled, (list) => `Left unruled, since their cell for the ruler is empty: ${list}.`)
}

/** Where no ruler is stated, the regent with the most law in a realm rules it. A map's states rule themselves. */
export function chooseRulers(draft: ImportDraft): void {
  const open = draft.provinces.brought.filter(({ land, rulerAsked }) => land.ruler === undefined && !rulerAsked)
  const said = { law: [] as string[], state: [] as string[], tie: [] as string[], none: [] as string[] }
  for (const [realm, provinces] of group(open, (province) => province.land.realm ?? province)) {
    const name = typeof realm === 'string' ? realm : realm.id
    const leaders = mostLawIn(provinces)
    const isState = typeof realm === 'string' && leaders.length === 0 && provinces.some(({ onMap }) => onMap)
    const ruler = isState ? regentForState(draft, name, 'The map') : leaders.length === 1 ? leaders[0] : undefined
    for (const { land } of provinces) land.ruler = ruler
    if (isState) said.state.push(name)
    else if (ruler !== undefined) said.law.push(`${name} (${ruler})`)
    else if (leaders.length > 1) said.tie.push(`${name} (${leaders.join(', ')})`)
    else said.none.push(name)
  }
  const { notes } = draft
  if (said.law.length > 0)
    notes.warn(`No ruler is stated, so the regent with the most law rules: ${someOf(said.law, MOST_RULERS_LISTED)}.`)
  notes.warnOf(said.state, (list) => `Each state of the map became a regent: ${list}.`)
  notes.warnOf(
    said.tie,
    (list) => `Left unruled, since no ruler is stated and there is a tie for the most law: ${list}.`,
  )
  notes.warnOf(said.none, (list) => `Left unruled, since no ruler is stated and nobody has law there: ${list}.`)
}
