import { calendarSchema, REFEREE, yearSchema, type Viewer } from '@leyline/rules/kernel'
import { annalsOf, hasOwnName, MOST_ANNALS, noteOn, pageOn, proseSchema, type Subject } from '@leyline/rules/story'
import type { WorldState } from '@leyline/rules/world'
import { z } from 'zod'
import { name } from './name.ts'

/** The words of a regent or a province. */
export const proseFields = {
  description: proseSchema.nullish().describe('In Markdown, for all who can see it'),
  notes: proseSchema.nullish().describe('In Markdown, for the referee alone'),
}

/** The words of a domain, a holding or a unit, which need not have a name. */
export const pageFields = { name: name.optional(), ...proseFields }

/** The part of a scenario that places it in time. */
export const storyFields = {
  calendar: calendarSchema.nullish().describe('How dates are written'),
  history: z
    .array(
      z.strictObject({ year: yearSchema, season: name.nullish(), text: proseSchema.regex(/\S/, 'Write something') }),
    )
    .max(MOST_ANNALS)
    .optional()
    .describe('What happened before the first turn, in Markdown'),
}

export type WrittenPage = z.output<z.ZodObject<typeof pageFields>>

/** Just the words, and none that are empty. */
export function wordsIn({ name, description, notes }: WrittenPage): WrittenPage {
  return { ...(name && { name }), ...(description && { description }), ...(notes && { notes }) }
}

/** The rest of a province, holding or unit. */
export function withoutProse<T extends WrittenPage>(written: T): Omit<T, keyof typeof proseFields> {
  const { description: _description, notes: _notes, ...rest } = written
  return rest
}

/** The words about a subject that a viewer's scenario holds, with none that are empty. */
export function writtenPage({ story }: WorldState, viewer: Viewer, about: Subject): WrittenPage & { picture?: string } {
  const page = pageOn(story, about)
  if (page.hidden && viewer !== REFEREE && !('regent' in about && about.regent === viewer)) return {}
  const name = hasOwnName(about) ? undefined : (page.name ?? undefined)
  const notes = viewer === REFEREE ? noteOn(story, REFEREE, about).text : ''
  return { ...wordsIn({ name, description: page.description, notes }), ...(page.picture && { picture: page.picture }) }
}

export function writtenStory(state: WorldState): z.input<z.ZodObject<typeof storyFields>> {
  const { calendar } = state
  const history = annalsOf(state).map(({ year, season, text }) => ({ year, ...(season && { season }), text }))
  return {
    ...(calendar && { calendar: { ...calendar, seasons: [...calendar.seasons], rounds: [...calendar.rounds] } }),
    ...(history.length > 0 && { history }),
  }
}
