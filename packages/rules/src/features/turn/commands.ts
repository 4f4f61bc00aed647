import { z } from 'zod'
import { whenFields } from '../../kernel/calendar.ts'
import { LONGEST_LIST, LONGEST_SUBJECT, nameSchema, textSchema } from '../../kernel/text.ts'
import { proxyField } from '../../world/proxy.ts'
import { POLICIES } from '../../world/regent.ts'

export const turnCommandSchemas = {
  say: z.object({
    type: z.literal('say'),
    to: z.union([z.literal('all'), z.array(nameSchema).min(1).max(LONGEST_LIST)]),
    subject: z
      .string()
      .trim()
      .max(LONGEST_SUBJECT)
      .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, 'A subject is one line of plain text')
      .optional(),
    text: textSchema,
    ooc: z.boolean().optional().describe('Whether it is said out of character, and so is no part of the story'),
    ...proxyField,
  }),
  /** Closes the open step. Naming the step keeps a stale tab from closing the next one too. */
  resolve: z.object({
    type: z.literal('resolve'),
    ...whenFields,
    step: z.enum(['orders', 'reactions', 'review']).optional(),
  }),
  /** Hands a seat to a policy, or with `null` to the holder of its link. */
  seat: z.object({
    type: z.literal('seat'),
    regent: nameSchema,
    bot: z.enum(POLICIES).nullable(),
    minding: z.boolean().optional().describe('Whether the bot only minds the realm until its player is back'),
  }),
}

export type SayCommand = z.output<typeof turnCommandSchemas.say>
export type SeatCommand = z.output<typeof turnCommandSchemas.seat>
