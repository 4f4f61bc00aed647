import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { isMapping } from '@leyline/rules/kernel'
import { ScenarioError } from '../error.ts'
import { parseScenarioText } from '../format/text.ts'
import { checkSize } from '../limits.ts'
import { readDelimited } from '../tables/delimited.ts'
import { readWorkbook, type Workbook } from '../workbooks/read.ts'
import type { ImportFile } from './report.ts'
import { refusalOfBytes, refusalOfText } from './unread-kinds.ts'

export type OpenedMap = { readonly kind: 'map'; readonly name: string; readonly data: Record<string, unknown> | string }

/** A map's `data` is the markup of a drawing, or what its JSON holds. */
export type OpenedFile =
  | ({ readonly kind: 'sheets'; readonly name: string } & Workbook)
  | { readonly kind: 'scenario'; readonly name: string; readonly data: Record<string, unknown> }
  | OpenedMap

const ZIP = [0x50, 0x4b, 0x03, 0x04]
const AZGAAR_SAVE = /(?<!\.(tar|svg|csv|tsv|txt|(geo|topo)?json))\.gz$|\.map$/i

function decoded(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
    return text.includes('\0') ? undefined : text
  } catch {
    return undefined
  }
}

async function textIn({ name, content }: ImportFile): Promise<string> {
  if (typeof content === 'string') return content.replace(/^\uFEFF/, '')
  const text = decoded(content)
  if (text !== undefined) return text
  const refusal = await refusalOfBytes(name, content)
  if (refusal) throw refusal
  const garbled = legacyHookDecode(content)
  if (garbled.includes('\0')) throw new ScenarioError(`${name} is not a table or a map.`)
  const line = garbled.slice(0, garbled.indexOf('\uFFFD')).split(/\r\n?|\n/).length
  const remedy = /^\s*[<{]/.test(garbled) ? 'in UTF-8' : 'as "CSV UTF-8", or as .xlsx'
  throw new ScenarioError(`${name}, line ${line}: the text is not UTF-8. Save the file ${remedy}.`)
}

function openData(name: string, data: unknown): OpenedFile {
  if (isMapping(data)) {
    if (['type', 'pack', 'info', 'cells'].some((key) => key in data)) return { kind: 'map', name, data }
    if (['provinces', 'regents', 'characters'].some((key) => key in data)) return { kind: 'scenario', name, data }
  }
  throw new ScenarioError(
    `${name} is not a scenario, GeoJSON, TopoJSON or a full JSON export of Azgaar’s Fantasy Map Generator.`,
  )
}

/** Tells what a file is, mostly by what is in it. */
export async function openFile(file: ImportFile): Promise<OpenedFile> {
  const { name, content } = file
  checkSize(name, content.length)
  if (AZGAAR_SAVE.test(name))
    throw new ScenarioError(
      `${name} is a saved map. Open it in Azgaar’s generator, and choose Export, then JSON: full.`,
    )
  if (typeof content !== 'string' && ZIP.every((byte, index) => content[index] === byte)) {
    const workbook = await readWorkbook(name, content)
    if (workbook) return { kind: 'sheets', name, ...workbook }
  }
  const text = await textIn(file)
  if (text.trim() === '') throw new ScenarioError(`${name} is empty.`)
  if (/^\s*</.test(text) && /<(svg:)?svg[\s>]/i.test(text)) return { kind: 'map', name, data: text }
  const refusal = refusalOfText(name, text)
  if (refusal) throw refusal
  if (/\.ya?ml$/i.test(name)) return openData(name, parseScenarioText(text, name))
  if (/\.(geo|topo)?json$/i.test(name) || /^\s*(\[\s*)?\{\s*"/.test(text))
    return openData(name, parseScenarioText(text, name, 'JSON'))
  return { kind: 'sheets', name, sheets: [readDelimited(name, text)], warnings: [] }
}
