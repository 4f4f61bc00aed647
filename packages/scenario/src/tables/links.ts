import { LARGEST_AMOUNT } from '@leyline/rules/attributes'
import { DEFAULT_RULESET } from '@leyline/rules/ruleset'
import { FULL_HEALTH } from '@leyline/rules/war'
import type { ImportDraft } from '../import/draft.ts'
import type { DraftProvince } from '../import/province-index.ts'
import { quoted } from '../import/warnings.ts'
import { listIn, unmarked } from './cells.ts'
import type { ColumnField } from './columns.ts'
import { untilIn } from './dates.ts'
import { provinceNameIn } from './land.ts'
import { pageIn } from './pages.ts'
import { idAmong, spellCalled } from './regents.ts'
import type { Row } from './row.ts'
import type { Table } from './table.ts'

/** The names under a field. A cell that is one province's name is not split, whatever is in it. */
export function namesUnder(draft: ImportDraft, row: Row, field: ColumnField): string[] {
  return row
    .texts(field)
    .flatMap((cell) => (draft.provinces.isSpelled(unmarked(cell)) ? [unmarked(cell)] : listIn(cell)))
}

function linkFrom(draft: ImportDraft, row: Row, from: DraftProvince | undefined): void {
  const miles = row.number('miles')
  if (miles !== undefined && miles < 0) throw row.fault('miles', 'is less than 0')
  for (const name of namesUnder(draft, row, 'borders')) {
    const to = draft.provinces.match(name, row.place)
    if (!from || !to) continue
    if (from === to) draft.notes.warnAt(row.place, `${from.id} cannot border itself.`, from.id)
    else if (miles && (from.sea.get(to) ?? miles) !== miles)
      draft.notes.warnAt(row.place, `the crossing to ${to.id} already has another length, which was kept.`, to.id)
    else if (miles) draft.cross(from, to, miles)
    else draft.border(from, to)
  }
}

/** Reads the borders of any table that has them. */
export function readBorders(draft: ImportDraft, { kind, rows }: Table): void {
  let from: DraftProvince | undefined
  for (const row of rows) {
    const name = provinceNameIn(row)
    if (name === undefined && !from) draft.notes.warnAt(row.place, `the row names no province, and was left out.`)
    if (name !== undefined)
      from =
        kind === 'borders'
          ? draft.provinces.match(name, row.place)
          : (draft.provinces.listedAt(row.place) ?? draft.provinces.find(name))
    linkFrom(draft, row, from)
  }
}

function* ownedRows(
  draft: ImportDraft,
  { rows }: Table,
): Generator<{ row: Row; regent: string; province: DraftProvince }> {
  for (const row of rows) {
    const [owner, name] = [row.name('regent'), provinceNameIn(row)]
    if (!owner || !name) draft.notes.warnAt(row.place, `the row needs a regent and a province, and was left out.`)
    const province = name && draft.provinces.match(name, row.place)
    if (owner && province) yield { row, province, regent: draft.regents.idOf(owner, row.place) }
  }
}

export function readRoutes(draft: ImportDraft, table: Table): void {
  for (const { row, regent, province } of ownedRows(draft, table)) {
    for (const name of namesUnder(draft, row, 'tradeRoute')) {
      const to = draft.provinces.match(name, row.place)?.id
      if (to !== undefined) province.routes.set(JSON.stringify([regent, to]), { regent, to })
    }
  }
}

const MOST_WINS = 1000

/** Two like rows in one table are two units, but a table that repeats another's rows adds none. */
export function readUnits(draft: ImportDraft, tables: readonly Table[]): void {
  const mustered = new Map<string, number>()
  for (const table of tables) {
    const listed = new Map<string, number>()
    for (const { row, regent, province } of ownedRows(draft, table)) {
      const kind =
        idAmong(DEFAULT_RULESET.units, row.text('unit')) ??
        draft.homebrew.find('units', row.text('unit')) ??
        idAmong(DEFAULT_RULESET.war.ships, row.text('unit'))
      const health = row.whole('health', undefined, 1, FULL_HEALTH)
      if (!kind) draft.notes.warnAt(row.place, `${quoted(row.text('unit'))} is not a kind of unit, and was left out.`)
      const [blessed, until] = [row.flag('blessed'), untilIn(row)]
      const [army, wins] = [row.text('inArmy'), row.whole('wins', undefined, 0, MOST_WINS)]
      const details = {
        ...(health && { health }),
        ...(blessed && { blessed }),
        ...(army && { army }),
        ...(wins && { wins }),
        ...(until && { until }),
        ...pageIn(row),
      }
      const key = JSON.stringify([regent, kind, province.id, details])
      const count = (listed.get(key) ?? 0) + 1
      listed.set(key, count)
      if (!kind || count <= (mustered.get(key) ?? 0)) continue
      mustered.set(key, count)
      const owner = draft.regents.get(regent)
      owner.units ??= []
      owner.units.push({ kind, in: province.id, ...details })
    }
  }
}

export function readEnchantments(draft: ImportDraft, { rows }: Table): void {
  for (const row of rows) {
    const [name, until] = [provinceNameIn(row), untilIn(row)]
    if (!name || !until) draft.notes.warnAt(row.place, 'the row needs a province and a turn, and was left out.')
    const province = name && draft.provinces.match(name, row.place)
    const spell = spellCalled(draft, row, row.text('enchantment'))
    if (!province || !spell || !until) continue
    const enchantment = { spell, rp: row.whole('rp', undefined, 0, LARGEST_AMOUNT) ?? 0, until }
    province.enchantments.set(JSON.stringify(enchantment), enchantment)
  }
}
