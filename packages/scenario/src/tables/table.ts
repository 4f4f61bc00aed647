import { ScenarioError } from '../error.ts'
import { keyOf } from '../import/names.ts'
import type { ColumnChoice, ReadColumn, UnknownColumn } from '../import/report.ts'
import { clipped } from '../import/warnings.ts'
import { MAX_COLUMNS } from '../limits.ts'
import { cellOf } from './cells.ts'
import { fieldOfHeading, type ColumnField } from './columns.ts'
import { holdingTypeOf } from './holding-text.ts'
import { kindOfTable, KINDS, layoutOf, type Column, type TableKind } from './kinds.ts'
import { withMatrixAsList } from './matrix.ts'
import { Row, type Layout, type RawRow } from './row.ts'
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
  readonly readColumns: readonly ReadColumn[]
  /** A field that it cannot be read without. */
  readonly missing: ColumnField | undefined
}

export function filledCells({ cells }: RawRow): string[] {
  return cells.filter((cell) => cell !== '')
}

export function rawRowsOf({ label, rows }: Sheet): RawRow[] {
  return rows.flatMap((written, index) => {
    if (!written.some((cell) => /[\p{L}\p{N}]/u.test(cell))) return []
    return { place: `${label}, row ${index + 1}`, cells: written.map(cellOf), written }
  })
}

/** The latest choice for a column. One that names no table holds for all, however the heading is spelled. */
export function choiceFor(choices: readonly ColumnChoice[], label: string, heading: string): ColumnChoice | undefined {
  return choices.findLast(({ table, column }) =>
    table === undefined ? keyOf(column) === keyOf(heading) : table === label && column === heading,
  )
}

const hasFigures = (row: RawRow | undefined): boolean => row?.cells.some((cell) => /^\(?\d/.test(cell)) ?? false

/** The first row with the most known headings, or else the first of the widest. */
function headingRowOf(
  rawRows: readonly RawRow[],
  fieldOf: (heading: string) => ColumnField | null | undefined,
): number {
  const top = rawRows.slice(0, HEADING_DEPTH).map((rawRow) => {
    const cells = filledCells(rawRow)
    return { width: cells.length, fields: new Set(cells.flatMap((cell) => fieldOf(cell) ?? [])) }
  })
  const merits = top.map(({ width, fields }, index) => {
    const next = top.findIndex((row, place) => place > index && row.width > width)
    // `Provinces` is a title, and no heading, if the first wider row below it reads as headings.
    const isTitle = (): boolean =>
      next >= 0 && !hasFigures(rawRows[next]) && ((top[next]?.fields.size ?? 0) > 0 || hasFigures(rawRows[next + 1]))
    const isHeading = fields.size > 1 || ((fields.has('province') || fields.has('name')) && !isTitle())
    return isHeading ? MAX_COLUMNS + fields.size : width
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
    const choice = choiceFor(choices, sheet.label, heading)
    return {
      heading,
      values: filled,
      chosen: choice !== undefined,
      field: choice ? choice.field : fieldOfHeading(heading),
    }
  })
  const tableKind = kind ?? kindOfTable(sheet.label, columns)
  const layout = layoutOf(tableKind, columns)
  const read = new Map([...layout].flatMap(([field, indices]) => indices.map((index) => [index, field])))
  const names = columns.map(({ heading }) => heading)
  const found = columns.flatMap(({ heading, values, field }, index) => {
    const column = { table: sheet.label, column: heading, samples: values.slice(0, SAMPLES).map(clipped) }
    return values.length > 0 ? { column, field: read.get(index) ?? (field === null ? null : undefined) } : []
  })
  const needs: readonly ColumnField[] = KINDS[tableKind].needs
  return {
    sheet,
    kind: tableKind,
    layout,
    rows: rawRows.map((rawRow) => new Row(rawRow, layout, names)),
    preamble: [],
    unknownColumns: found.flatMap(({ column, field }) => (field === undefined ? column : [])),
    readColumns: found.flatMap(({ column, field }) => (field === undefined ? [] : { ...column, field })),
    missing: needs.find((field) => !layout.has(field)),
  }
}

/** Finds a sheet's headings, and passes over any row that only repeats them. */
export function tableOf(sheet: Sheet, choices: readonly ColumnChoice[]): Table {
  const rawRows = withMatrixAsList(rawRowsOf(sheet))
  const at = headingRowOf(
    rawRows,
    (heading) => choiceFor(choices, sheet.label, heading)?.field ?? fieldOfHeading(heading),
  )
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
