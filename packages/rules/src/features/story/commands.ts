import { z } from 'zod'
import { calendarSchema, turnSchema, yearSchema } from '../../kernel/calendar.ts'
import { LONGEST_TEXT, nameSchema } from '../../kernel/text.ts'

/** Markdown, which may be empty. */
export const proseSchema = z.string().max(LONGEST_TEXT)

export const LONGEST_PICTURE = 64_000
export const MOST_RUMOURS = 50

/** A picture is small, and travels with its page. SVG could hold a script. */
export const pictureSchema = z
  .string()
  .max(LONGEST_PICTURE)
  .regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/]+=*$/, 'Give a PNG, JPEG or WebP picture as a data URL')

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
    picture: pictureSchema.nullable().optional().describe('A regent’s arms or portrait'),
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
  /** Replaces the season's earlier edits. */
  gazette: z.object({
    type: z.literal('gazette'),
    turn: turnSchema,
    headline: z.string().trim().max(200).default(''),
    lead: proseSchema.default(''),
    rumours: z.array(z.string().trim().min(1).max(1000)).max(MOST_RUMOURS).default([]),
    omitted: z.array(proseSchema).max(2000).default([]).describe('Sentences of the gazette, word for word'),
    revision,
  }),
  calendar: z.object({ type: z.literal('calendar'), calendar: calendarSchema.nullable() }),
}

export type StoryCommand<T extends keyof typeof storyCommandSchemas = keyof typeof storyCommandSchemas> = z.output<
  (typeof storyCommandSchemas)[T]
>
