import type { StoryEvent } from '@leyline/events'
import { type Evolvers, provinceIn, withRegent, type WorldState } from '../../world/state.ts'
import { noteKey, subjectKey, type Story, type StoryPage } from '../../world/story.ts'

function withStory(state: WorldState, change: (story: Story) => Partial<Story>): WorldState {
  return { ...state, story: { ...state.story, ...change(state.story) } }
}

function renamed(state: WorldState, { about, name }: StoryPage): WorldState {
  if (name === null) return state
  if (about.kind === 'regent') return withRegent(state, about.regent, () => ({ name }))
  if (about.kind !== 'province') return state
  return { ...state, provinces: state.provinces.set(about.in, { ...provinceIn(state, about.in), name }) }
}

export const storyEvolvers: Evolvers<StoryEvent> = {
  'page-written': (state, { page }) =>
    withStory(renamed(state, page), ({ pages }) => ({ pages: pages.set(subjectKey(page.about), page) })),
  'note-written': (state, { note }) =>
    withStory(state, ({ notes }) => ({ notes: notes.set(noteKey(note.author, note.about), note) })),
  'annal-written': (state, { annal }) =>
    withStory(state, ({ annals }) => ({ annals: annals.set(annal.number, annal) })),
  'gazette-posted': (state, { gazette }) =>
    withStory(state, ({ gazettes }) => ({ gazettes: gazettes.set(gazette.turn, gazette) })),
  'calendar-set': (state, { calendar }) => ({ ...state, calendar }),
}
