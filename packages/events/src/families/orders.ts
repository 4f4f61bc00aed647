import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { regentId as regent } from '../records/basics.ts'
import { check } from '../records/dice.ts'
import { bid, bidScope, declaration, savedOrders, side } from '../records/orders.ts'

const run = {
  regent,
  place: z.string().describe('"2" for the second order of the set, and "2/else" for its fallback'),
  kind: z.string().describe('The id of its kind'),
  deed: z.string().describe('The order in words'),
}

export const orderEvents = [
  event('orders-saved', 'A regent’s whole set of orders for a phase', { regent, ...savedOrders }),
  event('order-voided', 'An order had become impossible, and cost nothing', { ...run, reason: z.string() }),
  event('order-resolved', 'An order was carried out. What it changed has events of its own', {
    ...run,
    success: z.boolean(),
    check: check.nullable(),
    byLieutenant: z.boolean(),
    overridden: z.literal(true).optional().describe('The referee set the result'),
  }),
  event('allowance-used', 'A regent used some of what is limited in each turn', {
    regent,
    key: z.string(),
    amount: z.number(),
  }),
  event('stance-taken', 'A bid that stands until it is changed', { regent, stance: bid }),
  event('stance-dropped', 'A stance is withdrawn', { regent, scope: bidScope }),
  event('action-declared', 'A regent learns of an action that they may bid on', { regent, declaration }),
  event('bids-placed', 'A regent’s whole set of bids for the round', { regent, bids: z.array(bid) }),
  event('bid-fired', 'A bid was paid, and the action succeeded or failed', {
    regent,
    declaration,
    side,
    rp: z.number(),
    success: z.boolean(),
  }),
  event('consent-given', 'A regent accepts whatever another proposes in this round', { regent, to: regent }),
]

export type OrderEvent = EventOf<typeof orderEvents>
