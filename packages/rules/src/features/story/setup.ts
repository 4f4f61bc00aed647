import type { Calendar } from '../../kernel/calendar.ts'
import { REFEREE } from '../../kernel/ids.ts'
import { isSame } from '../../kernel/same.ts'
import { hasOwnName, type Subject } from '../../world/story.ts'
import type { World } from '../../world/world.ts'
import { annalsOf, writeAnnal, type DatedEntry } from './annals.ts'
import { writeNote, writePage } from './pages.ts'
import { givenName } from './subjects.ts'

/** What a scenario says of one subject. */
export interface WordsOnSubject {
  readonly about: Subject
  /** Not for a regent or a province, whose name is set with it. */
  readonly name: string | null
  readonly description: string
  readonly picture?: string | undefined
  /** The referee's. */
  readonly notes: string
}

/** A scenario's words. */
export interface StorySetup {
  readonly calendar: Calendar | null
  readonly writings: readonly WordsOnSubject[]
  readonly history: readonly DatedEntry[]
}

export function setCalendar(world: World, calendar: Calendar | null): void {
  if (!isSame(calendar, world.state.calendar)) world.announce({ type: 'calendar-set', calendar })
}

function setHistory(world: World, history: readonly DatedEntry[]): void {
  const keyOf = ({ year, season, text }: DatedEntry): string => JSON.stringify([year, season, text])
  const old = annalsOf(world.state)
  const [had, wanted] = [new Set(old.map(keyOf)), new Set(history.map(keyOf))]
  for (const annal of old) if (!wanted.has(keyOf(annal))) writeAnnal(world, { ...annal, text: '' }, annal)
  for (const entry of history) if (!had.has(keyOf(entry))) writeAnnal(world, entry)
}

/** Records whatever differs from what the campaign has, so that it serves a founding and an amendment alike. */
export function setStory(world: World, { calendar, writings, history }: StorySetup): void {
  setCalendar(world, calendar)
  for (const { about, name, description, picture, notes } of writings) {
    writePage(world, about, { name: hasOwnName(about) ? givenName(world.state, about) : name, description, picture })
    writeNote(world, REFEREE, about, notes)
  }
  setHistory(world, history)
}
