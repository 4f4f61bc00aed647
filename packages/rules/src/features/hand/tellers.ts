import type { HandEvent } from '@leyline/events'
import { type Calendar, dateName } from '../../kernel/calendar.ts'
import { untold, type Tellers } from '../chronicle/tale.ts'

type RefereeActed = Extract<HandEvent, { type: 'referee-acted' }>

const DEEDS: Record<RefereeActed['command'], string> = {
  orders: 'gave orders',
  bid: 'placed bids',
  say: 'wrote a message',
  offer: 'made an offer',
  treaty: 'acted on a treaty',
}

/** Words to follow "the referee". */
export function describeProxy({ command, when }: RefereeActed, calendar: Calendar | null): string {
  return when ? `${DEEDS[command]} for ${dateName(when, calendar)}` : DEEDS[command]
}

export const handTellers: Tellers<HandEvent> = {
  'referee-acted': (event, s) =>
    s.news(`The referee ${describeProxy(event, s.state.calendar)} in the name of ${s.who(event.regent)}`),
  'bot-instructed': ({ regent }, s) => s.aside(`The referee instructs the bot of ${s.who(regent)}`),
  'inbox-sorted': untold,
}
