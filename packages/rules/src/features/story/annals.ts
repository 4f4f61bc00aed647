import { seasonsOf } from '../../kernel/calendar.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import type { WorldState } from '../../world/state.ts'
import type { Annal } from '../../world/story.ts'
import type { World } from '../../world/world.ts'
import type { StoryCommand } from './commands.ts'
import { overtaken } from './pages.ts'

export const MOST_ANNALS = 5000

export type DatedEntry = Pick<Annal, 'year' | 'season' | 'text'>

/** Oldest first. Within a year, an entry with none of the calendar's seasons comes before those that have one. */
export function annalsOf({ story, calendar }: Pick<WorldState, 'story' | 'calendar'>): Annal[] {
  const seasons = seasonsOf(calendar).map((name) => name.toLowerCase())
  const placeOf = ({ season }: Annal): number => seasons.indexOf(season?.toLowerCase() ?? '')
  return [...story.annals.values()]
    .filter(({ text }) => text !== '')
    .sort((a, b) => a.year - b.year || placeOf(a) - placeOf(b) || a.number - b.number)
}

export function writeAnnal(world: World, { year, season, text }: DatedEntry, old?: Annal): void {
  const [number, revision] = old ? [old.number, old.revision + 1] : [world.state.story.annals.size + 1, 1]
  world.announce({ type: 'annal-written', annal: { number, year, season, text: text.trim() && text, revision } })
}

export function reviseAnnals(world: World, { number, ...entry }: StoryCommand<'annal'>): Refusal | undefined {
  const { annals } = world.state.story
  const old = number === undefined ? undefined : annals.get(number)
  if (number !== undefined && !old) return forbid(`The earlier history has no entry ${number}.`)
  if (!old && entry.text.trim() === '') return forbid('Write what happened.')
  if (!old && annals.count(({ text }) => text !== '') >= MOST_ANNALS)
    return forbid(`The earlier history holds at most ${MOST_ANNALS} entries.`)
  const refusal = old && overtaken('This entry', old.revision, entry.revision)
  if (!refusal) writeAnnal(world, entry, old)
  return refusal
}
