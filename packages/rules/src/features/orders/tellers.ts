import type { OrderEvent } from '@leyline/events'
import { dateName } from '../../kernel/calendar.ts'
import { counted, listed, spaced } from '../../kernel/words.ts'
import { describeBid } from '../../world/bid.ts'
import { score } from '../chronicle/figures.ts'
import { untold, type Tellers } from '../chronicle/tale.ts'

export const orderTellers: Tellers<OrderEvent> = {
  'orders-saved': (event, s) =>
    event.ready && event.orders.length > 0
      ? s.aside(
          `${s.who(event.regent)} seals ${counted(event.orders.length, 'order')} for ${dateName(event, s.state.calendar)}`,
        )
      : null,
  'order-voided': ({ regent, deed, reason }, s) => s.news(`${s.who(regent)}’s order to ${deed} is void.`, reason),
  'order-resolved': ({ regent, deed, success, check, byLieutenant, overridden }, s) => {
    const actor = byLieutenant ? `a lieutenant of ${s.who(regent)}` : s.who(regent)
    if (overridden) {
      const dice = check ? `(the dice gave ${check.total} against ${check.target})` : ''
      return s.news(`The referee rules that ${actor}`, success ? 'manages' : 'fails', `to ${deed}`, dice)
    }
    if (check) return s.news(actor, success ? 'manages' : 'fails', `to ${deed}`, score(check))
    return success ? s.aside(`${actor} carries out the order to ${deed}`) : s.news(`${actor} fails to ${deed}`)
  },
  'allowance-used': untold,
  'stance-taken': ({ regent, stance }, s) => s.aside(`${s.who(regent)} resolves to ${describeBid(stance, s)}`),
  'stance-dropped': ({ regent }, s) => s.aside(`${s.who(regent)} drops a stance`),
  'action-declared': ({ regent, declaration: { actor, action, touches } }, s) =>
    s.aside(
      `${s.who(regent)} hears of ${s.who(actor)}’s “${spaced(action)}” action in ${listed(touches.map(s.where))}`,
    ),
  'bids-placed': untold,
  'bid-fired': ({ regent, declaration: { actor, action, touches }, side, rp, success }, s) =>
    s.news(
      `${s.who(regent)} spends ${rp} RP to ${side} ${s.who(actor)}’s “${spaced(action)}” action`,
      `in ${listed(touches.map(s.where))}, which ${success ? 'succeeds' : 'fails'}`,
    ),
  'consent-given': untold,
}
