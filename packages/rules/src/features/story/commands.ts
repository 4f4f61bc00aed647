import { z } from 'zod'
import { calendarSchema, yearSchema } from '../../kernel/calendar.ts'
import { LONGEST_TEXT, nameSchema } from '../../kernel/text.ts'

/** Markdown, which may be empty. */
export const proseSchema = z.string().max(LONGEST_TEXT)

const id = z.string().min(1).max(200)

export const subjectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['regent', 'domain']), regent: id }),
  z.object({ kind: z.literal('province'), in: id }),
  z.object({ kind: z.literal('holding'), in: id, type: id, regent: id }),
  z.object({ kind: z.literal('unit'), regent: id, unit: id }),
])

const revision = z
  .int()
  .min(0)
  .optional()
  .describe('The revision that its writer began from. If there has been another since, it is refused')

export const storyCommandSchemas = {
  /** What is left out stays as it is. */
  describe: z.object({
    type: z.literal('describe'),
    about: subjectSchema,
    name: nameSchema.nullable().optional(),
    description: proseSchema.optional(),
    revision,
  }),
  note: z.object({ type: z.literal('note'), about: subjectSchema, text: proseSchema, revision }),
  /** With no `number` it adds an entry, and with no text it erases one. */
  annal: z.object({
    type: z.literal('annal'),
    number: z.int().min(1).optional(),
    year: yearSchema,
    season: nameSchema.nullable().default(null),
    text: proseSchema,
    revision,
  }),
  calendar: z.object({ type: z.literal('calendar'), calendar: calendarSchema.nullable() }),
}

export type StoryCommand<T extends keyof typeof storyCommandSchemas = keyof typeof storyCommandSchemas> = z.output<
  (typeof storyCommandSchemas)[T]
>
