import { z } from 'zod'
import { regentId } from './basics.ts'

export const roll = z
  .strictObject({
    roller: regentId,
    label: z.string(),
    place: z.string().describe('Tells apart one roller’s throws of a label within a phase'),
    sides: z.number(),
    live: z.literal(true).optional().describe('A throw in a scene, which has a key of its own'),
    faces: z.array(z.number()),
  })
  .meta({ id: 'Roll' })

export const modifier = z.strictObject({ label: z.string(), amount: z.number() }).meta({ id: 'Modifier' })

export const check = z
  .strictObject({
    target: z.number(),
    modifiers: z.array(modifier),
    edge: z.enum(['advantage', 'disadvantage']).nullable(),
    under: z.literal(true).optional().describe('It succeeds on its target or less instead'),
    roll,
    total: z.number(),
  })
  .meta({ id: 'Check', description: 'A d20 check, which succeeds if its total reaches its target' })
