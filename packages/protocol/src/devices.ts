import { z } from 'zod'
import { seatQuerySchema } from './stream.ts'

export const pairingCodeSchema = z.object({ code: z.string(), endsAt: z.iso.datetime() })
/** A code that opens a seat on one more device. */
export type PairingCode = z.output<typeof pairingCodeSchema>

export const typedCodeSchema = z.object({ code: z.string().min(1).max(100) })

/** The code follows `#`, so that no link preview can use it up. */
export function pairLink(origin: string, code: string): string {
  return `${origin}/pair#${code}`
}

const deviceSchema = z.object({
  id: z.string(),
  label: z.string().describe('Such as "Firefox on Android"'),
  createdAt: z.iso.datetime(),
  current: z.boolean().describe('Whether it is the one that asks'),
})
export type PairedDevice = z.output<typeof deviceSchema>
export const deviceListSchema = z.object({ devices: z.array(deviceSchema) })
export const deviceQuerySchema = seatQuerySchema.extend({ device: z.hash('sha256') })

export const memoSchema = z.object({
  revision: z
    .int()
    .min(0)
    .max(2 ** 31 - 2)
    .describe('0 until one is stored. To write, give the revision that you read'),
  body: z
    .string()
    .regex(/^[^\0\p{Cs}]*$/u, 'This is not plain text')
    .describe('Any text. The web client keeps unread marks and plans in it'),
})
/** What the devices of one seat share outside the game. */
export type Memo = z.output<typeof memoSchema>
