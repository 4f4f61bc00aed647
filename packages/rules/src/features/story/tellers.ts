import type { StoryEvent } from '@leyline/events'
import { seasonName } from '../../kernel/calendar.ts'
import { untold, type Tellers } from '../chronicle/tale.ts'
import { plainName, properName } from './subjects.ts'

export const storyTellers: Tellers<StoryEvent> = {
  'page-written'({ page: { about, name } }, s) {
    // Nobody is waited for before the first phase opens, so a scenario's names are not news.
    const isNews = name !== null && name !== properName(s.state, about) && !s.state.waiting.isEmpty()
    return isNews ? s.news(`${plainName(about, s.who, s.where)} is now known as ${name}`) : null
  },
  'note-written': untold,
  'annal-written': untold,
  'gazette-posted': ({ gazette: { turn, headline } }, s) =>
    s.news(`The gazette of ${seasonName(turn, s.state.calendar)} is posted${headline && `: “${headline}”`}`),
  'calendar-set': untold,
}
