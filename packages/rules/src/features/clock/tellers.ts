import type { ClockEvent } from '@leyline/events'
import { counted } from '../../kernel/words.ts'
import { untold, type Tellers } from '../chronicle/tale.ts'
import type { DeadlineCause } from './deadlines.ts'

const MOVED: Partial<Record<DeadlineCause, string>> = {
  extension: 'The referee extends the deadline',
  outage: 'The deadline moves back by the time for which the server was down',
}

export const clockTellers: Tellers<ClockEvent> = {
  'clock-set': ({ settings: { deadline } }, s) =>
    s.aside(deadline === null ? 'There are no deadlines now' : `Deadlines are set: ${deadline}`),
  'deadline-set': ({ cause }, s) => (MOVED[cause] === undefined ? null : s.aside(MOVED[cause])),
  'deadline-neared': untold,
  'deadline-passed': (_, s) => s.aside('The deadline passes'),
  'clock-paused': ({ deserted }, s) =>
    deserted ? s.news('The clock is paused, since every player is absent') : s.aside('The clock is paused'),
  'clock-resumed': (_, s) => s.aside('The clock runs again'),
  'misses-counted': ({ regent, count }, s) =>
    count === 0 ? untold() : s.news(`${s.who(regent)} has missed ${counted(count, 'deadline')} in a row`),
}
