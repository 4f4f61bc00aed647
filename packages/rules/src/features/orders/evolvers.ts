import type { OrderEvent } from '@leyline/events'
import { compareWhen } from '../../kernel/calendar.ts'
import { hasSameScope } from '../../world/bid.ts'
import { unchanged, withDomain, withPhase, type Evolvers } from '../../world/state.ts'

export const orderEvolvers: Evolvers<OrderEvent> = {
  'orders-saved': (state, { regent, turn, phase, orders, ready, by }) =>
    withDomain(state, regent, (domain) => ({
      orders: [
        ...domain.orders.filter((saved) => compareWhen(saved, { turn, phase }) !== 0),
        { turn, phase, orders, ready, ...(by && { by }) },
      ].sort(compareWhen),
    })),
  'order-voided': unchanged,
  'order-resolved': unchanged,
  'allowance-used': (state, { regent, key, amount }) =>
    withDomain(state, regent, ({ used }) => ({ used: [...used, { key, amount }] })),
  'stance-taken': (state, { regent, stance }) =>
    withDomain(state, regent, ({ stances }) => ({
      stances: [...stances.filter((old) => !hasSameScope(old, stance)), stance],
    })),
  'stance-dropped': (state, { regent, scope }) =>
    withDomain(state, regent, ({ stances }) => ({ stances: stances.filter((old) => !hasSameScope(old, scope)) })),
  'action-declared': (state, { regent, declaration }) =>
    withPhase(state, regent, ({ declarations }) => ({ declarations: [...declarations, declaration] })),
  'bids-placed': (state, { regent, bids }) => withPhase(state, regent, () => ({ bids })),
  'bid-fired': unchanged,
  'consent-given': (state, { regent, to }) =>
    withPhase(state, regent, ({ accepts }) => ({ accepts: [...accepts, to] })),
}
