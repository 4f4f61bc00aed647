import type { TreatyEvent } from '@leyline/events'
import type { Citation, Ending } from '../../world/treaty.ts'
import type { TaleWriter, Tellers } from '../chronicle/tale.ts'
import { describeClauses } from './clauses.ts'

/** Words to follow a treaty's name. */
const TREATY_ENDINGS: Record<Ending, string> = {
  declined: 'is declined',
  withdrawn: 'is withdrawn',
  lapsed: 'lapses unsigned',
  failed: 'falls through, since a term cannot be met, and nothing changes hands',
  fulfilled: 'is fulfilled',
  renounced: 'is renounced',
  death: 'ends with the death of a party',
  annulled: 'is annulled, since the referee has removed something that it names',
}

function named({ title, from, to }: Citation, { who }: TaleWriter): string {
  return `“${title}”, between ${who(from)} and ${who(to)},`
}

export const treatyTellers: Tellers<TreatyEvent> = {
  'treaty-offered': ({ treaty: { from, to, title } }, s) => s.news(`${s.who(from)} offers ${s.who(to)} “${title}”`),
  'treaty-signed': ({ treaty: { to, title } }, s) => s.aside(`${s.who(to)} signs “${title}”`),
  'treaty-concluded': ({ treaty }, s) => s.news(named(treaty, s), 'comes into force'),
  'treaty-ended': ({ treaty, how, by }, s) =>
    s.news(named(treaty, s), TREATY_ENDINGS[how], by === null ? '' : `by ${s.who(by)}`),
  'treaty-unmet': ({ treaty, regent, reason }, s) =>
    s.news(`${s.who(regent)} learns why “${treaty.title}” cannot be carried out: “${reason}”`),
  'tribute-missed': ({ treaty, by }, s) => s.news(`${s.who(by)} fails to pay the tribute due under “${treaty.title}”`),
  'treaty-proclaimed': ({ offer }, s) =>
    s.news(`${s.who(offer.from)} and ${s.who(offer.to)} proclaim “${offer.title}”.`, ...describeClauses(offer, s)),
  'treaty-repudiated': (event, s) =>
    s.news(`${s.who(event.by)} renounces “${event.title}”, made with ${s.who(event.with)}, before all the world`),
}
