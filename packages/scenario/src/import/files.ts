import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { isMapping } from '@leyline/campaign/scenario'
import { ScenarioError } from '../error.ts'
import { parseScenarioText } from '../format/text.ts'
import { checkSize } from '../limits.ts'
import { readDelimited } from '../tables/delimited.ts'
import type { Sheet } from '../tables/sheet.ts'
import { readWorkbook } from '../tables/workbook.ts'
import type { ImportFile } from './report.ts'

export type OpenedFile =
  | { readonly kind: 'sheets'; readonly name: string; readonly sheets: readonly Sheet[] }
  | { readonly kind: 'map' | 'scenario'; readonly name: string; readonly data: Record<string, unknown> }

const ZIP = [0x50, 0x4b, 0x03, 0x04]
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0]

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte)
}

function textOf({ name, content }: ImportFile): string {
  const text = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : legacyHookDecode(content)
  if (text.includes('\0'))
    throw new ScenarioError(`${name} is not a table or a map. Give CSV or TSV in UTF-8, XLSX, JSON or GeoJSON.`)
  const garbled = text.indexOf('\uFFFD')
  if (garbled >= 0) {
    const line = text.slice(0, garbled).split(/\r\n?|\n/).length
    throw new ScenarioError(`${name}, line ${line}: the text is not UTF-8. Save the file as "CSV UTF-8", or as .xlsx.`)
  }
  if (text.trim() === '') throw new ScenarioError(`${name} is empty.`)
  return text
}

function openData(name: string, data: unknown): OpenedFile {
  if (isMapping(data)) {
    if (['type', 'pack', 'info', 'cells'].some((key) => key in data)) return { kind: 'map', name, data }
    if (['provinces', 'regents', 'characters'].some((key) => key in data)) return { kind: 'scenario', name, data }
  }
  throw new ScenarioError(
    `${name} is not a scenario, GeoJSON, or a full JSON export of Azgaar’s Fantasy Map Generator.`,
  )
}

/** Tells what a file is, mostly by what is in it. */
export async function openFile(file: ImportFile): Promise<OpenedFile> {
  const { name, content } = file
  checkSize(name, content.length)
  if (/\.map$/i.test(name))
    throw new ScenarioError(
      `${name} is a saved map. Open it in Azgaar’s generator, and choose Export, then JSON: full.`,
    )
  if (typeof content !== 'string') {
    if (startsWith(content, ZIP)) return { kind: 'sheets', name, sheets: await readWorkbook(name, content) }
    if (startsWith(content, OLD_OFFICE)) {
      throw new ScenarioError(
        `${name} is an old .xls workbook, or has a password. Open it, and save it as .xlsx or "CSV UTF-8" with no password.`,
      )
    }
  }
  const text = textOf(file)
  if (/\.ya?ml$/i.test(name)) return openData(name, parseScenarioText(text, name))
  if (/\.(geo)?json$/i.test(name) || /^\s*\{\s*"/.test(text))
    return openData(name, parseScenarioText(text, name, 'JSON'))
  return { kind: 'sheets', name, sheets: [readDelimited(name, text)] }
}
