import { sum } from 'd3-array'
import { readOds } from 'hucre/ods'
import type { Sheet as Worksheet } from 'hucre/xlsx'
import { checkCellSpan } from '../limits.ts'
import { pack, type WorkbookParts } from './archive.ts'

export const ODS_TYPE = 'application/vnd.oasis.opendocument.spreadsheet'

/** The reader passes over rows that are grouped, or that repeat on each printed page. */
const ROW_GROUP = /<\/?table:table-(header-rows|row-group|rows)\b[^<>]*>/g
/** Styles run on to a sheet's last cell, and a run of spaces is given as a count. */
const PADDING = /\s(table:style-name|text:c)="[^"<>]*"/g
const ROW_OR_CELL = /<table:(?:covered-)?table-(row|cell)\b([^<>]*)>/g

function repeatsOf(attributes: string): number {
  return Math.max(1, Number(/-repeated=["']([^"']*)/.exec(attributes)?.[1]) || 1)
}

/** The size of the grid that a sheet's cells span. */
function extentOf(table: string): number {
  let [row, column, rows, columns] = [0, 0, 0, 0]
  for (const [, element, attributes = ''] of table.matchAll(ROW_OR_CELL)) {
    if (element === 'row') [row, column] = [row + repeatsOf(attributes), 0]
    else column += repeatsOf(attributes)
    const isFilled = element === 'cell' && (!attributes.endsWith('/') || /value|formula|spanned/.test(attributes))
    if (isFilled) [rows, columns] = [row, Math.max(columns, column)]
  }
  return rows * columns
}

/** A sheet is hidden by its style. */
function hidingStyles(xml: string): Set<string | undefined> {
  const styles = xml.split('<style:style ').filter((style) => style.includes('table:display="false"'))
  return new Set(styles.map((style) => /style:name="([^"]*)"/.exec(style)?.[1]))
}

export async function odsSheets(file: string, parts: WorkbookParts): Promise<Worksheet[]> {
  const content = parts.get('content.xml') ?? ''
  const [head = '', ...tables] = content.split(/(?=<table:table\s)/)
  checkCellSpan(file, sum(tables, extentOf))
  const plain = content.replace(ROW_GROUP, '').replace(PADDING, '')
  const { sheets } = await readOds(
    pack([
      ['mimetype', ODS_TYPE],
      ['content.xml', plain],
    ]),
  )
  const hiding = hidingStyles(head)
  const styles = tables.map((table) => /^[^>]*table:style-name="([^"]*)"/.exec(table)?.[1] ?? '')
  return sheets.map((sheet, index) => ({ ...sheet, hidden: hiding.has(styles[index]) }))
}
