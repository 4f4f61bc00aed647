import { HOLDING_TYPES } from '@leyline/rules/world'
import type { ImportDraft } from '../import/draft.ts'
import { keyOf } from '../import/names.ts'
import type { DraftProvince } from '../import/province-index.ts'
import { quoted } from '../import/warnings.ts'
import { isNothing, isTotal } from './cells.ts'
import { holdingTypeOf } from './holding-text.ts'
import { landIn, provinceNameIn, readHoldingCells } from './land.ts'
import { pageIn } from './pages.ts'
import type { Row } from './row.ts'
import { filledCells, type Table } from './table.ts'

/** A table that mostly repeats a realm's name from row to row means none by an empty cell. Any other means the realm above. */
function realmsRunDown({ rows }: Table): boolean {
  const realms = rows.filter((row) => row.text('province') !== '').map((row) => row.text('realm'))
  const repeats = realms.filter((realm, index) => realm !== '' && realm === realms[index - 1])
  return repeats.length === 0 || repeats.length < realms.filter((realm) => realm === '').length
}

/** Reads a row of a table that has one holding to a row. A `Province` among the types gives the ruler. */
function readHoldingRow(draft: ImportDraft, row: Row, province: DraftProvince): void {
  const [written, regent] = [row.text('type'), row.name('regent')]
  if (/^(province|land)$/i.test(written)) {
    const [level, magic] = row
      .text('holdingLevel')
      .split('/')
      .map((figure) => row.whole('holdingLevel', figure.trim()))
    draft.state(
      province,
      { level, magic, ruler: regent && draft.regents.idOf(regent, row.place), ...pageIn(row) },
      row.place,
    )
    return
  }
  if (isNothing(written) && !regent) return
  if (/^castles?$/i.test(written)) return draft.state(province, { castle: row.whole('holdingLevel') }, row.place)
  const isKnown = holdingTypeOf(written) ?? draft.homebrew.find('holdings', written)
  const level = isKnown || /^\d+$/.test(row.text('holdingLevel')) ? row.whole('holdingLevel') : undefined
  if (isNothing(written) || !regent || level === undefined) {
    const lack = isNothing(written) ? 'type' : regent ? 'level' : 'regent'
    return draft.notes.warnAt(row.place, `the holding was left out, since it has no ${lack}.`)
  }
  const state = { contested: row.flag('contested') ?? false, fortified: row.whole('fortified') ?? 0 }
  draft.hold(province, { type: written, regent, level, ...state, ...pageIn(row) }, row.place)
}

/** Whether a row with no name carries on the holdings of the province above. */
function isContinuation(row: Row): boolean {
  const holds = [...HOLDING_TYPES, 'holdings', 'ownHolding', 'type'] as const
  return row.text('provinceLevel') === '' && holds.some((field) => /\p{L}/u.test(row.text(field)))
}

/** A realm's name on a row of its own, perhaps with its ruler's. */
function headsRealm(row: Row): boolean {
  const realm = row.text('realm')
  return realm !== '' && !isTotal(realm) && filledCells(row).length === (row.text('ruler') === '' ? 1 : 2)
}

/** A total, or a lone remark in a table of figures. */
function isAside(row: Row): boolean {
  const cells = filledCells(row)
  const isLone =
    cells.length === 1 && (row.has('provinceLevel') || row.has('type')) && provinceNameIn(row) === row.name('province')
  const isSum = isTotal(row.text('province')) || (!/\p{L}/u.test(row.text('province')) && isTotal(cells[0] ?? ''))
  return isLone || isSum
}

/** Reads a table of provinces or of holdings. Unless it `founds` provinces, it only adds to those that are known. */
export function readProvinces(draft: ImportDraft, table: Table, founds: boolean): void {
  const { sheet } = table
  const runsDown = realmsRunDown(table)
  const spellings = new Set(table.rows.flatMap((row) => provinceNameIn(row) ?? []))
  let realm: string | null | undefined
  let name: string | undefined
  let province: DraftProvince | undefined
  for (const row of table.rows) {
    const isRealmHeading = runsDown && headsRealm(row)
    if (!isRealmHeading && isAside(row)) {
      draft.notes.warnAt(row.place, `${quoted(filledCells(row).join(', '))} was left out, as a remark or a total.`)
      continue
    }
    if (!row.isEmpty('realm') || !runsDown) realm = row.name('realm')
    const ruler = isRealmHeading && row.name('ruler')
    if (realm && ruler) draft.rulers.set(keyOf(realm), draft.regents.idOf(ruler, row.place))
    if (isRealmHeading) continue
    const carriesOn = name !== undefined && row.isEmpty('province') && isContinuation(row)
    if (!carriesOn) name = provinceNameIn(row)
    if (name === undefined) {
      draft.notes.warnAt(row.place, `the row names no province, and was left out.`)
      continue
    }
    const land = { ...landIn(draft, row), realm, ...(table.kind === 'provinces' && pageIn(row)) }
    if (!carriesOn) {
      const listing = { name, land, sheet, spellings, place: row.place, number: row.text('id') }
      province = founds ? draft.provinces.list(listing) : draft.provinces.match(name, row.place)
    }
    if (!province) continue
    if (row.text('realm') === '' && realm && !province.land.realm)
      draft.notes.warnAt(sheet.label, `a province with no realm of its own takes the one named above it.`)
    draft.state(province, land, row.place)
    if (row.has('ruler')) province.rulerAsked = true
    if (table.kind === 'holdings') readHoldingRow(draft, row, province)
    else readHoldingCells(draft, row, province)
  }
}
