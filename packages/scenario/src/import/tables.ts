import { ScenarioError } from '../error.ts'
import { isError, itemsIn } from '../tables/cells.ts'
import { headingOf } from '../tables/columns.ts'
import { readCampaign } from '../tables/dates.ts'
import { readHouseholds } from '../tables/household.ts'
import type { TableKind } from '../tables/kinds.ts'
import { provinceNameIn } from '../tables/land.ts'
import { readLines } from '../tables/lines.ts'
import { readBorders, readEnchantments, readRoutes, readUnits } from '../tables/links.ts'
import { readProvinces } from '../tables/provinces.ts'
import { readRegents } from '../tables/regents.ts'
import type { Sheet } from '../tables/sheet.ts'
import { borderListOf, filledCells, rawRowsOf, tableOf, type Table } from '../tables/table.ts'
import type { ImportDraft } from './draft.ts'
import type { ImportNotes } from './notes.ts'
import { MissingColumnError, type ColumnChoice } from './report.ts'
import { quoted, someOf } from './warnings.ts'

/** The tables of each file. */
export type TablesByFile = readonly (readonly Table[])[]

export function tablesOfFile(name: string, sheets: readonly Sheet[], choices: readonly ColumnChoice[]): Table[] {
  const tables = sheets
    .filter(({ rows }) => rows.some((cells) => cells.some((cell) => cell.trim())))
    .map((sheet) => tableOf(sheet, choices))
  if (tables.length === 0) throw new ScenarioError(`${name} is empty.`)
  return tables
}

function headingFor(missing: Table['missing']): string {
  return missing === 'holdingLevel' ? 'Level' : headingOf(missing ?? 'province')
}

function lackOf({ sheet, kind, missing, unknownColumns }: Table): string {
  const needed =
    missing === undefined || missing === 'province'
      ? 'the province’s name'
      : missing === 'id'
        ? 'the regent'
        : `the ${headingOf(missing).toLowerCase()}`
  const unknown =
    unknownColumns.length > 0 ? ` Not recognised: ${someOf(unknownColumns.map(({ column }) => quoted(column)))}.` : ''
  return `${sheet.label} has no column for ${needed}, which a table of ${kind} needs. Head one "${headingFor(missing)}".${unknown}`
}

function ofKind(tables: readonly Table[], ...kinds: TableKind[]): Table[] {
  return tables.filter(({ kind, missing }) => kinds.includes(kind) && !missing)
}

/** Reads the tables that bring regents and provinces into being. */
export function readLists(draft: ImportDraft, tablesByFile: TablesByFile): void {
  for (const table of ofKind(tablesByFile.flat(), 'campaigns')) readCampaign(draft, table)
  for (const table of ofKind(tablesByFile.flat(), 'regents')) readRegents(draft, table)
  for (const table of ofKind(tablesByFile.flat(), 'provinces')) readProvinces(draft, table, true)
}

/** A sheet with no headings is a list of borders if it holds only names, and some of its rows join known provinces. */
function asBorderList(draft: ImportDraft, table: Table): Table {
  if (!table.missing || table.layout.size > 1) return table
  const rows = rawRowsOf(table.sheet).map((row) => filledCells(row).flatMap(itemsIn))
  const joining = rows.filter((names) => names.filter((name) => draft.provinces.find(name)).length > 1)
  return joining.length > 0 && joining.flat().every((name) => /\p{L}/u.test(name)) ? borderListOf(table.sheet) : table
}

/** Tells of the columns and cells of a table that was read, where they were not read as their owner may expect. */
export function reportColumns(notes: ImportNotes, { sheet, rows, layout, unknownColumns, readColumns }: Table): void {
  notes.leaveOut(sheet.label, unknownColumns)
  for (const column of readColumns) notes.readColumns.push(column)
  const published = readColumns.filter(({ column, field }) => field === 'description' && !/descr/i.test(column))
  for (const { column } of published)
    notes.warnAt(
      sheet.label,
      `${quoted(column)} became descriptions, which every player can read. To hide them, make it "Secret notes".`,
    )
  const columns = [...layout.values()].flat()
  for (const { place, cells } of rows) {
    for (const cell of columns.map((column) => cells[column] ?? '').filter(isError))
      notes.warnAt(place, `${quoted(cell)} is a formula’s error, and was read as an empty cell.`)
  }
}

function reportUnread({ notes }: ImportDraft, tables: readonly Table[]): void {
  // A sheet of notes may be passed over, but not the only table of provinces.
  const isNeeded = ({ kind, layout }: Table): boolean =>
    kind === 'provinces' && layout.size > 2 && ofKind(tables, kind).length === 0
  const unreadable = tables.every(({ missing }) => missing) ? tables[0] : tables.find(isNeeded)
  if (unreadable)
    throw new MissingColumnError(
      lackOf(unreadable),
      tables.flatMap(({ unknownColumns }) => unknownColumns),
      headingFor(unreadable.missing),
    )
  for (const table of tables) {
    if (table.missing) {
      notes.warnAt('A sheet was left out', lackOf(table), table.sheet.label)
      notes.unknownColumns.push(...table.unknownColumns)
      continue
    }
    for (const row of table.preamble)
      notes.warnAt(row.place, `${quoted(filledCells(row).join(', '))} was left out, as a title.`)
    reportColumns(notes, table)
  }
}

/** Whether most of a table's names are of provinces that the world had already, so that the rest are likely misspelt. */
function isOfExisting({ provinces }: ImportDraft, { rows }: Table): boolean {
  const names = [...new Set(rows.flatMap((row) => provinceNameIn(row) ?? []))]
  return names.filter((name) => provinces.find(name)?.existed).length * 2 >= Math.max(1, names.length)
}

/** Reads the tables that refer to provinces. Holdings and borders bring their own only if nothing else has any. */
export function readReferences(draft: ImportDraft, tablesByFile: TablesByFile): void {
  const { provinces } = draft
  const isBare = provinces.brought.length === 0
  for (const table of ofKind(tablesByFile.flat(), 'holdings'))
    readProvinces(draft, table, isBare && !isOfExisting(draft, table))
  const bareBorders = provinces.brought.length === 0 ? ofKind(tablesByFile.flat(), 'borders') : []
  for (const row of bareBorders.flatMap((table) => (isOfExisting(draft, table) ? [] : table.rows))) {
    const name = provinceNameIn(row)
    if (name && !provinces.find(name)) provinces.add(name, row.place)
  }
  const understood = tablesByFile.map((tables) => tables.map((table) => asBorderList(draft, table)))
  for (const tables of understood) reportUnread(draft, tables)
  const tables = understood.flat()
  for (const table of ofKind(tables, 'provinces', 'holdings', 'borders'))
    if (table.layout.has('borders')) readBorders(draft, table)
  for (const table of ofKind(tables, 'lines')) readLines(draft, table)
  for (const table of ofKind(tables, 'routes')) readRoutes(draft, table)
  readUnits(draft, ofKind(tables, 'units'))
  for (const table of ofKind(tables, 'spells in force')) readEnchantments(draft, table)
  for (const table of ofKind(tables, 'regents')) readHouseholds(draft, table)
}
