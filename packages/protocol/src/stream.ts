import type { GameEvent } from '@leyline/events'
import { z } from 'zod'
import { problemSchema } from './problem.ts'

/** An event with its place in one viewer's stream: 1, 2, 3, with no gaps. */
export type SeenEvent = GameEvent & { readonly n: number }

/** The rest of it is as its type's own schema says. */
export const seenEventSchema = z.looseObject({
  n: z.int().min(1).describe('Its place in this viewer’s stream'),
  type: z.string(),
})

export const pageSchema = z.object({
  events: z.array(seenEventSchema),
  more: z.boolean().describe('Whether later events are already waiting'),
})

export interface Page {
  readonly events: readonly SeenEvent[]
  readonly more: boolean
}

export const ackSchema = z.object({
  ack: z.string(),
  warnings: z.array(z.string()).optional().describe('What could not be checked yet; absent if there is nothing to say'),
})
export type Ack = z.output<typeof ackSchema>

const refusedSchema = problemSchema.extend({ refused: z.string().nullable() })
export type Refused = z.output<typeof refusedSchema>

export const faultSchema = z.object({ at: z.iso.datetime(), message: z.string() })
/** Something that went wrong in the server and stored nothing. Only the referee is told. */
export type Fault = z.output<typeof faultSchema>

export const frameSchema = z.union([pageSchema, ackSchema, refusedSchema, z.object({ fault: faultSchema })])
/** What a server sends on a socket. A command's events come before its `ack`. */
export type Frame = Page | Ack | Refused | { readonly fault: Fault }

/** Why a server closes a socket. After any but `revoked`, a client should come back. */
export const CLOSE_CODES = { stopping: 1001, fault: 1011, revoked: 4401 } as const

export const seatQuerySchema = z.object({
  seat: z.string().optional().describe('Which of this browser’s seats asks; not needed with a bearer token'),
})

export const viewQuerySchema = seatQuerySchema.extend({
  as: z.string().optional().describe('For the referee: the viewer to look through'),
})

export const placeSchema = z
  .string()
  .regex(/^\d{1,9}$/, 'This must be a whole number of up to 9 digits')
  .transform(Number)

export const streamQuerySchema = viewQuerySchema.extend({
  after: placeSchema.default(0).describe('The n of the last event already held'),
})

export const pageQuerySchema = streamQuerySchema.extend({
  limit: placeSchema
    .pipe(z.number().min(1, 'This must be at least 1'))
    .optional()
    .describe('The most events to send, if fewer than a page are wanted'),
})
