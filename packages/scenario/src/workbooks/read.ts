import { sum } from 'd3-array'
import type { Sheet as Worksheet } from 'hucre/xlsx'
import { causeOf, ScenarioError } from '../error.ts'
import { clipped, quoted, someOf } from '../import/warnings.ts'
import { checkCellSpan, checkRowCount } from '../limits.ts'
import { textOf } from '../tables/cells.ts'
import type { Sheet } from '../tables/sheet.ts'
import { unpack, type WorkbookParts } from './archive.ts'
import { ODS_TYPE, odsSheets } from './ods.ts'
import { xlsxSheets } from './xlsx.ts'

export interface Workbook {
  readonly sheets: readonly Sheet[]
  /** Where what was read differs from what its owner sees. */
  readonly warnings: readonly string[]
}

/** What the cells do not show, by its mark in either format. */
const UNSEEN = [
  [
    /<(row|col) [^<>]*hidden="(1|true)"|table:visibility="(collapse|filter)"/,
    'hidden rows and columns were read like the rest.',
  ],
  [/<commentList>|<office:annotation/, 'comments on cells were not read. Put them in a column of notes.'],
] as const

/** A cell that is merged over several rows holds for each of them that has anything of its own. */
function rowsOf(label: string, { rows, merges = [] }: Worksheet): string[][] {
  checkRowCount(label, rows.length)
  checkCellSpan(
    label,
    sum(merges, ({ startRow, endRow }) => Math.min(endRow, rows.length) - startRow),
  )
  const texts = rows.map((row) => row.map(textOf))
  const isFilled = texts.map((cells) => cells.some(Boolean))
  for (const { startRow, endRow, startCol } of merges) {
    const text = texts[startRow]?.[startCol]
    texts.slice(startRow, endRow + 1).forEach((cells, below) => {
      if (!text || !isFilled[startRow + below]) return
      while (cells.length < startCol) cells.push('')
      cells[startCol] = text
    })
  }
  return texts
}

/** Programs other than spreadsheets write formulas without their results. */
function hasBareFormulas({ cells }: Worksheet): boolean {
  return [...(cells?.values() ?? [])].some(({ formula, value }) => formula !== undefined && value === null)
}

function workbookOf(file: string, parts: WorkbookParts, all: readonly Worksheet[]): Workbook {
  const isHidden = ({ hidden = false, veryHidden = false }: Worksheet): boolean => hidden || veryHidden
  const shown = all.filter((sheet) => !isHidden(sheet))
  const sheets = shown.map((sheet): Sheet => {
    const label = all.length > 1 ? `${file}, sheet ${quoted(sheet.name)}` : file
    return { label, name: all.length > 1 ? sheet.name : null, rows: rowsOf(label, sheet) }
  })
  const about = (some: readonly Worksheet[], warning: string): string[] =>
    some.length > 0 ? [`${warning}: ${someOf(some.map(({ name }) => quoted(name)))}.`] : []
  const warnings = [
    ...about(all.filter(isHidden), 'hidden sheets were left out'),
    ...about(shown.filter(hasBareFormulas), 'formulas with no saved result were read as empty, in these sheets'),
    ...UNSEEN.flatMap(([mark, warning]) => ([...parts.values()].some((xml) => mark.test(xml)) ? warning : [])),
  ].map((warning) => `${file}: ${warning}`)
  if (sheets.every(({ rows }) => !rows.some((cells) => cells.some(Boolean))))
    throw new ScenarioError([`${file} is empty.`, ...warnings])
  return { sheets, warnings }
}

/** An XLSX or ODS file. Undefined for any other archive. */
export async function readWorkbook(file: string, bytes: Uint8Array): Promise<Workbook | undefined> {
  try {
    const parts = await unpack(file, bytes)
    if (parts.get('mimetype')?.startsWith(ODS_TYPE)) return workbookOf(file, parts, await odsSheets(file, parts))
    return parts.has('xl/workbook.xml') ? workbookOf(file, parts, await xlsxSheets(file, parts)) : undefined
  } catch (error) {
    if (error instanceof ScenarioError) throw error
    throw new ScenarioError(`${file} is a damaged workbook, or has a password: ${clipped(causeOf(error))}.`)
  }
}
