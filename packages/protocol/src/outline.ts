import type { GameEvent } from '@leyline/events'
import { PHASES, type When } from '@leyline/rules/kernel'
import { z } from 'zod'
import { placeSchema, viewQuerySchema } from './stream.ts'

/** An event by which a reader finds their way about a stream, and the date once it has happened. */
export interface Landmark extends When {
  readonly n: number
  readonly type: GameEvent['type']
  /** Whether a step is then open. */
  readonly open?: true
  /** For a rewind: whether it keeps the rulings of its phase. */
  readonly kept?: true
  /** The event itself, if screens list its type from every age. */
  readonly event?: GameEvent
}

/** The part of a stream from one checkpoint to the next, which is at event `n`. */
export interface Chapter {
  readonly n: number
  readonly seal: string
  readonly ground: string
  readonly landmarks: readonly Landmark[]
}

export interface OutlinePage {
  readonly chapters: readonly Chapter[]
  readonly more: boolean
}

const landmarkSchema = z.looseObject({ n: z.int(), type: z.string(), turn: z.int(), phase: z.enum(PHASES) })

export const outlinePageSchema = z.object({
  chapters: z.array(
    z.object({
      n: z.int().describe('Its last event, as of which there is a checkpoint'),
      seal: z.string().describe('It differs if this chapter does, or any before it'),
      ground: z.string().describe('It is the same for checkpoints that have the same ground'),
      landmarks: z.array(landmarkSchema),
    }),
  ),
  more: z.boolean(),
})

export const checkpointQuerySchema = viewQuerySchema.extend({
  n: placeSchema.describe('The last event of a chapter'),
  part: z.enum(['body', 'ground']).default('body').describe('The ground is where the provinces lie'),
})
