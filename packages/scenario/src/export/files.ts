import type { Scenario } from '@leyline/campaign/scenario'
import { dump } from 'js-yaml'
import Papa from 'papaparse'
import writeXlsxFile from 'write-excel-file/universal'
import { textOf } from '../tables/cells.ts'
import { gridsOf } from './grids.ts'

export interface CsvFile {
  readonly name: string
  readonly content: string
}

/** A file for each table. Each begins with the byte order mark that Excel needs in order to read UTF-8. */
export function exportCsv(scenario: Scenario): CsvFile[] {
  return gridsOf(scenario).map(({ name, rows }) => ({
    name: `${name.toLowerCase().replaceAll(' ', '-')}.csv`,
    content: `\uFEFF${Papa.unparse(
      rows.map((cells) => cells.map(textOf)),
      { quotes: (cell: string) => /[;\t|]/.test(cell) },
    )}\r\n`,
  }))
}

/** A workbook with a sheet for each table. */
export async function exportXlsx(scenario: Scenario): Promise<Uint8Array<ArrayBuffer>> {
  const sheets = gridsOf(scenario).map(({ name, rows: [headings = [], ...rows] }) => ({
    sheet: name,
    stickyRowsCount: 1,
    columns: headings.map(() => ({ width: 16 })),
    data: [headings.map((heading) => ({ value: String(heading), fontWeight: 'bold' as const })), ...rows],
  }))
  const blob = await writeXlsxFile(sheets).toBlob()
  return new Uint8Array(await blob.arrayBuffer())
}

export function scenarioText(scenario: Scenario, syntax: 'yaml' | 'json'): string {
  const json = JSON.stringify(scenario)
  // Three levels in, each field of a province or a regent fits on one line.
  return syntax === 'json' ? `${json}\n` : dump(JSON.parse(json), { flowLevel: 3, lineWidth: -1 })
}
