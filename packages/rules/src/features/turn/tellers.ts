import type { TurnEvent } from '@leyline/events'
import { dateName, phaseName, seasonName } from '../../kernel/calendar.ts'
import { counted, listed } from '../../kernel/words.ts'
import { homebrewChanges } from '../../world/homebrew/wording.ts'
import { figureChanges } from '../../world/ruleset/figures.ts'
import { because, faces } from '../chronicle/figures.ts'
import { untold, type Tellers } from '../chronicle/tale.ts'

export const turnTellers: Tellers<TurnEvent> = {
  'campaign-founded': ({ name, provinces, regents }, s) =>
    s.news(
      `The chronicle of ${name} opens,`,
      `with ${counted(provinces.length, 'province')} and ${counted(regents.length, 'regent')}`,
    ),
  'campaign-started': untold,
  'ruleset-changed': ({ ruleset, reason }, s) => {
    const changes = figureChanges(s.state.ruleset, ruleset)
    const brewed = homebrewChanges(s.state.ruleset, ruleset, s.where)
    const lead = changes.length > 0 ? `The house rules change: ${listed(changes)}` : 'The house rules change'
    if (brewed.length > 0) return s.news(`${`${lead} ${because(reason)}`.trim()}.`, ...brewed)
    return changes.length > 0
      ? s.news(lead, because(reason))
      : s.aside('The house rules are left as they were', because(reason))
  },
  'phase-opened': ({ turn, phase }, s) =>
    phase === 'maintenance'
      ? s.news(`${seasonName(turn, s.state.calendar)} begins`)
      : s.aside(`${dateName({ turn, phase }, s.state.calendar)} begins`),
  'readiness-changed': untold,
  'orders-closed': untold,
  'reactions-opened': (_, s) =>
    s.aside(`The actions of ${phaseName(s.state.now, s.state.calendar)} are declared, and bids open`),
  'reactions-closed': untold,
  'phase-resolved': untold,
  'dice-sealed': untold,
  'dice-revealed': untold,
  'initiative-rolled': ({ regent, check }, s) => s.aside(`${s.who(regent)} has an initiative of ${check.total}`),
  'dice-rolled': ({ regent, purpose, rolls }, s) => s.aside(`${s.who(regent)} rolls ${faces(rolls)} for ${purpose}`),
  said: ({ from, to, text, subject, ooc }, s) => {
    if (ooc) return null
    const speaks = `${s.who(from)} ${to === 'all' ? 'proclaims' : `writes to ${listed(to.map(s.who))}`}`
    return s.quotation(`${speaks}${subject ? `, on “${subject}”` : ''}:`, text)
  },
}
