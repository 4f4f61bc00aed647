import Papa from 'papaparse'
import { ScenarioError } from '../error.ts'
import { checkRowCount, MAX_CELLS, MAX_ROWS } from '../limits.ts'
import { fieldOfHeading } from './columns.ts'
import type { Sheet } from './sheet.ts'

const SEPARATORS = ['\t', ',', ';', '|']
const SAMPLE_LENGTH = 20_000
const SAMPLE_ROWS = 100

/** Line ends may be mixed, and people who type a table put a space before a quoted cell. */
function parse(text: string, delimiter: string, rows: number): Papa.ParseResult<string[]> {
  const tidy = text.replace(/\r\n?/g, '\n').replace(new RegExp(`[${delimiter}] +"(?!")`, 'g'), `${delimiter}"`)
  return Papa.parse<string[]>(tidy, { delimiter, newline: '\n', preview: rows, fastMode: false })
}

function headingsIn(cells: readonly string[]): number {
  const count = new Set(cells.flatMap((cell) => fieldOfHeading(cell.trim()) ?? [])).size
  // One alone may begin a title that happens to have a comma in it.
  return count > 1 ? count : 0
}

/** A separator is as good as the headings that it brings out, and then as the rows that it splits cleanly. */
function meritOf(sample: string, delimiter: string): number {
  const rows = parse(sample, delimiter, SAMPLE_ROWS).data
  const headings = Math.max(0, ...rows.map(headingsIn))
  const clean = rows.filter((cells) => cells.length > 1 && !cells.some((cell) => cell.includes('"'))).length
  return headings * SAMPLE_ROWS + clean
}

function checkCellCount(file: string, text: string, delimiter: string): void {
  for (let [at, cells] = [text.indexOf(delimiter), 1]; at >= 0; at = text.indexOf(delimiter, at + 1)) {
    if (++cells > MAX_CELLS) throw new ScenarioError(`${file} has more than the limit of 10 million cells.`)
  }
}

/** CSV, TSV, or cells pasted from a spreadsheet. */
export function readDelimited(file: string, text: string): Sheet {
  const merits = SEPARATORS.map((separator) => meritOf(text.slice(0, SAMPLE_LENGTH), separator))
  const delimiter = SEPARATORS[merits.indexOf(Math.max(...merits))] ?? ','
  checkCellCount(file, text, delimiter)
  const {
    data,
    errors: [fault],
  } = parse(text, delimiter, MAX_ROWS + 1)
  if (fault)
    throw new ScenarioError(
      `${file}, row ${(fault.row ?? 0) + 1}: a cell begins with a quotation mark, and does not end with one.`,
    )
  checkRowCount(file, data.length)
  return { label: file, name: null, rows: data }
}
