import { ScenarioError } from '../error.ts'
import { keyOf } from '../import/names.ts'
import type { ColumnChoice, UnknownColumn } from '../import/report.ts'
import { MAX_COLUMNS } from '../limits.ts'
import { fieldOfHeading, type ColumnField } from './columns.ts'
import { holdingTypeOf } from './holding-text.ts'
import { kindOfTable, KINDS, layoutOf, type Column, type TableKind } from './kinds.ts'
import { Row, type Layout } from './row.ts'
import type { Sheet } from './sheet.ts'

/** How many rows of titles and remarks may stand above the headings. */
const HEADING_DEPTH = 50
const SAMPLES = 3

export interface Table {
  readonly sheet: Sheet
  readonly kind: TableKind
  readonly layout: Layout
  readonly rows: readonly Row[]
  /** The rows above the headings. */
  readonly preamble: readonly RawRow[]
  readonly unknownColumns: readonly UnknownColumn[]
  /** A field that it cannot be read without. */
  readonly missing: ColumnField | undefined
}

/** A row that is neither empty nor a rule of dashes. */
export interface RawRow {
  readonly place: string
  readonly cells: readonly string[]
}

export function filledCells({ cells }: RawRow): string[] {
  return cells.filter((cell) => cell !== '')
}

export function rawRowsOf({ label, rows }: Sheet): RawRow[] {
  return rows.flatMap((cells, index) =>
    cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)) ? [{ place: `${label}, row ${index + 1}`, cells }] : [],
  )
}

/** The first row with the most known headings, or else the first of the widest. */
function headingRowOf(
  rawRows: readonly RawRow[],
  fieldOf: (heading: string) => ColumnField | null | undefined,
): number {
  const merits = rawRows.slice(0, HEADING_DEPTH).map((rawRow) => {
    const cells = filledCells(rawRow)
    const fields = new Set(cells.flatMap((cell) => fieldOf(cell) ?? []))
    const isHeading = fields.size > 1 || fields.has('province') || fields.has('name')
    return isHeading ? MAX_COLUMNS + fields.size : cells.length
  })
  const best = merits.indexOf(Math.max(...merits))
  // Headings may take two rows, with `Law` and `Temples` under `Holdings`.
  const below = (rawRows[best + 1]?.cells ?? []).filter(Boolean)
  return below.length > 1 &&
    below.every((cell) => holdingTypeOf(cell) && !rawRows[best]?.cells.includes(cell)) &&
    rawRows[best + 1]?.cells[0] === ''
    ? best + 1
    : best
}

/** Understands rows whose headings are known. `kind` is told from the headings unless it is given. */
export function tableUnder(
  sheet: Sheet,
  headings: readonly string[],
  rawRows: readonly RawRow[],
  choices: readonly ColumnChoice[],
  kind?: TableKind,
): Table {
  const width = rawRows.reduce(
    (widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1),
    headings.findLastIndex(Boolean) + 1,
  )
  if (width > MAX_COLUMNS) throw new ScenarioError(`${sheet.label} has more than the limit of 1,000 columns.`)
  const values = Array.from({ length: width }, (): string[] => [])
  for (const { cells } of rawRows) cells.forEach((cell, index) => cell && values[index]?.push(cell))
  const columns = values.map((filled, index): Column => {
    const heading = (headings[index] ?? '') || `column ${index + 1}`
    const choice = choices.find(({ table, column }) => table === sheet.label && column === heading)
    return {
      heading,
      values: filled,
      chosen: choice !== undefined,
      field: choice ? choice.field : fieldOfHeading(heading),
    }
  })
  const tableKind = kind ?? kindOfTable(sheet.label, columns)
  const layout = layoutOf(tableKind, columns)
  const read = new Set([...layout.values()].flat())
  const needs: readonly ColumnField[] = KINDS[tableKind].needs
  return {
    sheet,
    kind: tableKind,
    layout,
    rows: rawRows.map(({ place, cells }) => new Row(place, cells, layout)),
    preamble: [],
    unknownColumns: columns
      .filter((column, index) => !read.has(index) && column.field !== null && column.values.length > 0)
      .map((column) => ({ table: sheet.label, column: column.heading, samples: column.values.slice(0, SAMPLES) })),
    missing: needs.find((field) => !layout.has(field)),
  }
}

/** Finds a sheet's headings, and passes over any row that only repeats them. */
export function tableOf(sheet: Sheet, choices: readonly ColumnChoice[]): Table {
  const rawRows = rawRowsOf(sheet)
  const chosen = new Map(
    choices.filter(({ table }) => table === sheet.label).map(({ column, field }) => [column, field]),
  )
  const at = headingRowOf(rawRows, (heading) => chosen.get(heading) ?? fieldOfHeading(heading))
  const [upper, lower] = [rawRows[at - 1]?.cells ?? [], rawRows[at]?.cells ?? []]
  const isTwoRows = upper.filter(fieldOfHeading).length > 1
  const headings = isTwoRows
    ? [...lower, ...upper.slice(lower.length)].map((cell, index) => cell || (upper[index] ?? ''))
    : lower
  const keys = lower.map(keyOf)
  const isRepeat = ({ cells }: RawRow): boolean =>
    keys.every((key, index) => key === '' || key === keyOf(cells[index] ?? ''))
  const body = rawRows.slice(at + 1).filter((rawRow) => !isRepeat(rawRow))
  return { ...tableUnder(sheet, headings, body, choices), preamble: rawRows.slice(0, isTwoRows ? at - 1 : at) }
}

/** A sheet with no headings, read as a province and then its neighbours on each row. */
export function borderListOf(sheet: Sheet): Table {
  const rawRows = rawRowsOf(sheet).map((rawRow) => {
    const [province = '', ...neighbours] = filledCells(rawRow)
    return { place: rawRow.place, cells: [province, neighbours.join(';')] }
  })
  const first = rawRows.findIndex(({ cells }) => cells[1] !== '')
  const table = tableUnder(sheet, ['Province', 'Borders'], rawRows.slice(first), [], 'borders')
  return { ...table, preamble: rawRows.slice(0, first) }
}
