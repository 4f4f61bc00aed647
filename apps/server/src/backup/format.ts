import { channelKindSchema, channelSettingsSchema, describeIssue, LIMITS, MAP_IMAGE_TYPES } from '@leyline/protocol'
import { isMisnomer } from '@leyline/rules/clock'
import type { BackupRow } from '@leyline/store'
import { z } from 'zod'
import { RECRUITING_LINES } from '../recruiting/backup-lines.ts'

/** Raise it when a line changes its meaning, and go on reading the older ones. */
export const FILE_FORMAT = 1

/** Text that any database stores as it is. */
const text = z.string().regex(/^[^\0\p{Cs}]*$/u, 'not plain text')
const time = z.iso.datetime({ precision: 3 })
const extent = z.number().positive()

export const signatureSchema = z.object({ row: z.literal('leyline'), format: z.int().min(1) })

export const headerSchema = signatureSchema.extend({
  id: z.string().regex(/^[0-9a-f]{16}$/),
  name: text,
  createdAt: time,
  archivedAt: time.exactOptional(),
  exportedAt: time,
  /** Null in a file that was sent to a viewer. */
  secret: text.min(1).nullable(),
  /** When the clock was last kept. */
  stoppedAt: time,
  outages: z.array(z.object({ from: time, to: time })),
})
export type ExportHeader = z.output<typeof headerSchema>

const typed = z.object({ type: z.string() })
/** An event is not parsed into a copy, which would lose a key such as `__proto__`. Its replay checks the rest. */
const eventSchema = z.custom<object>((event) => typed.safeParse(event).success, 'not an event')

export const lineSchema = z.discriminatedUnion('row', [
  z.object({ row: z.literal('link'), seat: text, hash: z.hash('sha256'), usedAt: time.nullable() }),
  channelSettingsSchema.extend({
    row: z.literal('channel'),
    seat: text,
    link: z.hash('sha256'),
    kind: channelKindSchema,
    // Release 0.1.0 took more than IANA's names.
    timeZone: channelSettingsSchema.shape.timeZone.or(text.refine(isMisnomer)),
    secret: text.min(1).optional(),
  }),
  z.object({ row: z.literal('calendar'), seat: text, link: z.hash('sha256'), secret: text.min(1) }),
  z.object({
    row: z.literal('key'),
    link: z.hash('sha256'),
    hash: z.hash('sha256'),
    kind: z.enum(['device', 'loan']),
    label: text,
    createdAt: time,
    endsAt: z.number().nullable(),
  }),
  z.object({ row: z.literal('memo'), link: z.hash('sha256'), revision: z.int32().min(1), body: text }),
  z.object({ row: z.literal('holder'), link: z.hash('sha256'), account: text }),
  z.object({ row: z.literal('command'), seat: text, id: text.max(LIMITS.commandIdLength) }),
  z
    .object({ row: z.literal('map'), type: z.enum(MAP_IMAGE_TYPES), width: extent, height: extent, base64: z.string() })
    .transform(({ base64, ...map }) => ({ ...map, bytes: Buffer.from(base64, 'base64') })),
  z
    .object({
      row: z.literal('event'),
      seq: z.int(),
      format: z.int(),
      at: time,
      audience: z.union([z.literal('all'), z.array(text)]),
      event: eventSchema,
    })
    .transform(({ event, ...row }) => ({ ...row, body: JSON.stringify(event) })),
  ...RECRUITING_LINES,
  z.object({ row: z.literal('end') }),
])

export function exportLine(row: BackupRow | ExportHeader): string {
  if (row.row === 'event') {
    const { body, ...rest } = row
    return `${JSON.stringify(rest).slice(0, -1)},"event":${body}}\n`
  }
  if (row.row !== 'map') return `${JSON.stringify(row)}\n`
  const { bytes, ...rest } = row
  return `${JSON.stringify({ ...rest, base64: bytes.toString('base64') })}\n`
}

/** The last line, which holds the hash of every byte before it. */
export function endLine(sha256: string): string {
  return `${JSON.stringify({ row: 'end', sha256 })}\n`
}

export function readLine<T>(schema: z.ZodType<T>, line: Buffer): T {
  let json: unknown
  try {
    json = JSON.parse(line.toString())
  } catch {
    // The parser's own message quotes the line, which may be a secret.
    throw new Error('it is not JSON')
  }
  const parsed = schema.safeParse(json)
  if (!parsed.success) throw new Error(describeIssue(parsed.error))
  return parsed.data
}
