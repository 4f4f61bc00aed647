import { event, type EventOf } from '../define.ts'
import { annal, calendar, gazette, note, page } from '../records/story.ts'

export const storyEvents = [
  event('page-written', 'The name and description of something, from here on', { page }),
  event('note-written', 'One seat’s private note on something, from here on', { note }),
  event('annal-written', 'An entry in the history before the first turn is added, changed or erased', { annal }),
  event('gazette-posted', 'The referee’s edits to a season’s gazette, in place of any earlier', { gazette }),
  event('calendar-set', 'How dates are written, those gone by included', { calendar: calendar.nullable() }),
]

export type StoryEvent = EventOf<typeof storyEvents>
