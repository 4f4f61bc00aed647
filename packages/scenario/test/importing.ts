import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import writeXlsxFile from 'write-excel-file/universal'
import { importWorld } from '../src/index.ts'

export function fixture(name: string) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
}

/** Imports files given by name. Anything but text or bytes is written as JSON. */
export function importing(files: Record<string, unknown>, choices = {}) {
  const bytesOf = (content) =>
    content instanceof Uint8Array
      ? content
      : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content))
  return importWorld(
    Object.entries(files).map(([name, content]) => ({ name, content: bytesOf(content) })),
    choices,
  )
}

export async function workbook(sheets: Record<string, unknown[][]>) {
  const blob = await writeXlsxFile(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'd-mmm' })),
  ).toBlob()
  return new Uint8Array(await blob.arrayBuffer())
}

export const saying = (pattern) => expect.arrayContaining([expect.stringMatching(pattern)])

export const bordersIn = ({ provinces }) =>
  Object.fromEntries(Object.entries(provinces).map(([id, { borders = [] }]) => [id, borders.join()]))
