import { sum } from 'd3-array'
import { readXlsx, type Sheet as Worksheet } from 'hucre/xlsx'
import { checkCellSpan } from '../limits.ts'
import { pack, type WorkbookParts } from './archive.ts'

const DECORATION = /^xl\/(drawings|charts\/|pivot|externalLinks)/

/** Spreadsheets save cells and rows that only have a format, often down to the millionth row. */
function withoutBlanks(xml: string): string {
  return xml.replace(/<c r="[^<>]*(\/>|><\/c>)/g, '').replace(/<row r="[^<>]*(\/>|><\/row>)/g, '')
}

/** A sheet that is a chart, a dialog or a macro reads as a worksheet with nothing in it. */
function asWorksheets(relationships: string): string {
  return relationships.replace(/\/(chartsheet|dialogsheet|xl(Intl)?Macrosheet)"/g, '/worksheet"')
}

/** The size of the grid that a sheet's cells span. */
function extentOf(xml: string): number {
  let [rows, columns] = [0, 1]
  for (const [, letters = '', digits] of xml.matchAll(/\sr=["']([A-Z]{0,9})(\d+)["']/g)) {
    rows = Math.max(rows, Number(digits))
    columns = Math.max(
      columns,
      letters.split('').reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    )
  }
  return rows * columns
}

export async function xlsxSheets(file: string, parts: WorkbookParts): Promise<Worksheet[]> {
  const plain = [...parts]
    .filter(([path]) => !DECORATION.test(path))
    .map(([path, xml]) => [path, path.endsWith('.rels') ? asWorksheets(xml) : withoutBlanks(xml)] as const)
  checkCellSpan(
    file,
    sum(plain, ([, xml]) => (xml.includes('sheetData') ? extentOf(xml) : 0)),
  )
  return (await readXlsx(pack(plain))).sheets
}
