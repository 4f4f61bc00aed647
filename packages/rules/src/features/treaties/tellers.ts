import type { TreatyEvent } from '@leyline/events'
import { listed } from '../../kernel/words.ts'
import { partiesOf, type Citation, type Ending } from '../../world/treaty.ts'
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

function named(treaty: Citation, { who }: TaleWriter): string {
  return `“${treaty.title}”, between ${listed(partiesOf(treaty).map(who))},`
}

export const treatyTellers: Tellers<TreatyEvent> = {
  'treaty-offered': ({ treaty: { from, to, others, title } }, s) =>
    s.news(`${s.who(from)} offers ${listed([to, ...others].map(s.who))} “${title}”`),
  'treaty-signed': ({ treaty: { to, title }, by = to }, s) => s.aside(`${s.who(by)} signs “${title}”`),
  'treaty-left': ({ treaty, by }, s) =>
    s.news(`${s.who(by)} is no longer a party to “${treaty.title}”, which stands among the rest`),
  'treaty-concluded': ({ treaty }, s) => s.news(named(treaty, s), 'comes into force'),
  'treaty-ended': ({ treaty, how, by }, s) =>
    s.news(named(treaty, s), TREATY_ENDINGS[how], by === null ? '' : `by ${s.who(by)}`),
  'treaty-unmet': ({ treaty, regent, reason }, s) =>
    s.news(`${s.who(regent)} learns why “${treaty.title}” cannot be carried out: “${reason}”`),
  'tribute-missed': ({ treaty, by }, s) => s.news(`${s.who(by)} fails to pay the tribute due under “${treaty.title}”`),
  'treaty-proclaimed': ({ offer }, s) =>
    s.news(`${listed(partiesOf(offer).map(s.who))} proclaim “${offer.title}”.`, ...describeClauses(offer, s)),
  'treaty-repudiated': (event, s) =>
    s.news(
      `${s.who(event.by)} renounces “${event.title}”, made with ${listed([event.with, ...(event.others ?? [])].map(s.who))}, before all the world`,
    ),
}
