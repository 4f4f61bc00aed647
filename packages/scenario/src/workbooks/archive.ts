import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import { checkSize } from '../limits.ts'

/** Deflate packs at most about a thousand to one, so no step overshoots the limit by more than 16 MB. */
const STEP_BYTES = 16_384
const TEXT_PART = /\.(xml|rels)$|^mimetype$/

/** The text of each part of a workbook, by its path. */
export type WorkbookParts = ReadonlyMap<string, string>

/** Counts the bytes that really come out, whatever the archive says of itself. Pictures and the like are not kept. */
export async function unpack(file: string, bytes: Uint8Array): Promise<WorkbookParts> {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>()
  let size = 0
  const unzip = new Unzip((entry) => {
    if (TEXT_PART.test(entry.name)) parts.set(entry.name, [])
    entry.ondata = (error, chunk): void => {
      if (error) throw error
      size += chunk.length
      parts.get(entry.name)?.push(chunk.slice())
    }
    entry.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)
    checkSize(`Unpacked, ${file}`, size)
  }
  return new Map(
    await Promise.all([...parts].map(async ([path, chunks]) => [path, await new Blob(chunks).text()] as const)),
  )
}

export function pack(parts: Iterable<readonly [path: string, text: string]>): Uint8Array {
  return zipSync(Object.fromEntries([...parts].map(([path, text]) => [path, strToU8(text)])), { level: 0 })
}
