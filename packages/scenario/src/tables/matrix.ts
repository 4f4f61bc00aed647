import { keyOf } from '../import/names.ts'
import { listCell, truthOf, unmarked } from './cells.ts'
import { fieldOfHeading } from './columns.ts'
import type { RawRow } from './row.ts'

/** How far from the top left corner a matrix may begin. */
const [MOST_ROWS_ABOVE, MOST_COLUMNS_BEFORE] = [50, 3]

function isMark(cell: string): boolean | undefined {
  return /^[✔✗✘×•●*+]$/.test(cell) || truthOf(cell)
}

interface Matrix {
  readonly headingRow: number
  readonly nameColumn: number
  readonly columns: ReadonlySet<number>
}

/** Columns that are headed by the names down the side, and hold nothing but marks. */
function matrixAt(rows: readonly RawRow[], headingRow: number, nameColumn: number): Matrix | undefined {
  const [{ cells: headings } = { cells: [] }, next] = [rows[headingRow], rows[headingRow + 1]]
  const hasOnlyMarks = (column: number, body: readonly RawRow[]): boolean =>
    body.every(({ cells }) => isMark(cells[column] ?? '') !== undefined || cells[column] === headings[column])
  const candidates = [...headings.keys()].filter(
    (column) => column > nameColumn && /\p{L}/u.test(headings[column] ?? '') && next && hasOnlyMarks(column, [next]),
  )
  if (candidates.length < 2) return undefined
  const body = rows.slice(headingRow + 1)
  const marked = candidates.filter((column) => hasOnlyMarks(column, body))
  if (!marked.some((column) => body.some(({ cells }) => isMark(cells[column] ?? '')))) return undefined
  const names = new Set(body.map(({ cells }) => keyOf(cells[nameColumn] ?? '')))
  const isListed = (column: number): boolean => names.has(keyOf(headings[column] ?? ''))
  // Half of a matrix lacks a row for one of its columns.
  const columns = marked.filter((column) => isListed(column) || !fieldOfHeading(headings[column] ?? ''))
  const listed = columns.filter(isListed).length
  return listed > 0 && listed * 2 >= columns.length ? { headingRow, nameColumn, columns: new Set(columns) } : undefined
}

function matrixIn(rows: readonly RawRow[]): Matrix | undefined {
  for (let row = 0; row < Math.min(MOST_ROWS_ABOVE, rows.length); row++) {
    for (let column = 0; column < MOST_COLUMNS_BEFORE; column++) {
      const matrix = matrixAt(rows, row, column)
      if (matrix) return matrix
    }
    // Below a table's own headings, a row that has `yes` in it heads nothing.
    if (new Set(rows[row]?.cells.flatMap((cell) => fieldOfHeading(cell) ?? [])).size > 1) break
  }
  return undefined
}

/** A grid with a mark where two provinces meet becomes one column of borders. Any other table is left as it is. */
export function withMatrixAsList(rows: readonly RawRow[]): readonly RawRow[] {
  const matrix = matrixIn(rows)
  if (!matrix) return rows
  const { headingRow, nameColumn, columns } = matrix
  const headings = rows[headingRow]?.cells ?? []
  const others = (cells: readonly string[]): string[] => cells.filter((_, column) => !columns.has(column))
  return rows.map((row, index) => {
    const { place, cells, written = cells } = row
    if (index < headingRow) return row
    if (index === headingRow) return { place, cells: ['Borders', ...others(cells.with(nameColumn, 'Province'))] }
    const met = [...columns].flatMap((column) => (isMark(cells[column] ?? '') ? (headings[column] ?? []) : []))
    const borders = listCell(met.filter((name) => keyOf(name) !== keyOf(cells[nameColumn] ?? '')).map(unmarked))
    return { place, cells: [borders, ...others(cells)], written: [borders, ...others(written)] }
  })
}
