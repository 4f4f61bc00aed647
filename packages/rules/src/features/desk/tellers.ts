import type { DeskEvent, OutcomeDrafted } from '@leyline/events'
import { dateName } from '../../kernel/calendar.ts'
import { untold, type Tellers } from '../chronicle/tale.ts'

export const deskTellers: Tellers<DeskEvent | OutcomeDrafted> = {
  'review-opened': (_, s) => s.aside('The referee reviews the outcome'),
  'review-amended': untold,
  'outcome-drafted': untold,
  'review-closed': untold,
  rewound: ({ reason, turn, phase }, s) =>
    s.news(
      `The referee rewinds the campaign to ${dateName({ turn, phase }, s.state.calendar)}${reason && `: “${reason}”`}`,
    ),
  'domain-restored': untold,
  'campaign-forked': ({ name, restored }, s) => {
    if (restored) return s.news(`${name} is restored from a file, and goes on with new dice`)
    return name === s.state.name
      ? s.news(`From here ${name} goes on as a copy, with new dice`)
      : s.news(`Here ${name} branches off from ${s.state.name}`)
  },
  'campaign-ended': (_, s) => s.news('The campaign ends'),
  'archive-opened': (_, s) => s.news('The archive is opened, and every secret with it'),
}
