import { createHash } from 'node:crypto'
import type { BackupRow } from '@leyline/store'
import { messageOf } from '../errors.ts'
import {
  endLine,
  FILE_FORMAT,
  headerSchema,
  lineSchema,
  readLine,
  signatureSchema,
  type ExportHeader,
} from './format.ts'

/** The longest is the event that founds the largest world. */
const MOST_LINE_BYTES = 200 * 1024 * 1024
const NEWLINE = 10

export interface ExportFile {
  readonly header: ExportHeader
  /** Nothing that it gives can be trusted until it has ended without throwing. */
  readonly rows: AsyncIterable<BackupRow>
}

/** Each line with its ending, byte for byte, since that is what the checksum covers. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let parts: Buffer[] = []
  let size = 0
  for await (const chunk of chunks) {
    for (let from = 0, to; from < chunk.length; from = to) {
      to = chunk.indexOf(NEWLINE, from) + 1 || chunk.length
      size += to - from
      if (size > MOST_LINE_BYTES) throw new Error(`A line is longer than the limit of ${MOST_LINE_BYTES / 2 ** 20} MB`)
      parts.push(chunk.subarray(from, to))
      if (chunk[to - 1] !== NEWLINE) continue
      yield Buffer.concat(parts)
      parts = []
      size = 0
    }
  }
  if (size > 0) yield Buffer.concat(parts)
}

function blame<T>(fault: string, read: () => T): T {
  try {
    return read()
  } catch (cause) {
    throw new Error(`${fault} (${messageOf(cause)})`, { cause })
  }
}

async function* rowsOf(first: Buffer, rest: AsyncIterable<Buffer>): AsyncGenerator<BackupRow> {
  const hash = createHash('sha256').update(first)
  let number = 1
  let hasEnded = false
  for await (const line of rest) {
    if (hasEnded) throw new Error('The file was altered: it goes on after its last line')
    if (line.at(-1) !== NEWLINE) break
    const row = blame(`The file was altered at line ${++number}`, () => readLine(lineSchema, line))
    if (row.row !== 'end') {
      hash.update(line)
      yield row
    } else if (line.toString() === endLine(hash.digest('hex'))) hasEnded = true
    else throw new Error('The file was altered: its checksum does not match')
  }
  if (!hasEnded) throw new Error(`The file is cut short after line ${number}`)
}

export async function readExport(chunks: AsyncIterable<Buffer>): Promise<ExportFile> {
  const lines = linesOf(chunks)
  const first = await lines.next()
  if (first.done) throw new Error('The file is empty')
  const { format } = blame('The file does not begin as an export does', () => readLine(signatureSchema, first.value))
  if (format > FILE_FORMAT)
    throw new Error(`The file is of format ${format}, from a newer release of Leyline. Upgrade this one to restore it`)
  const header = blame('The file was altered at line 1', () => readLine(headerSchema, first.value))
  return { header, rows: rowsOf(first.value, lines) }
}
