import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { regentId as regent, when } from '../records/basics.ts'
import { instructions } from '../records/domain.ts'

export const handEvents = [
  event('referee-acted', 'What follows was sent by the referee in this regent’s name. No other seat is told', {
    regent,
    command: z.enum(['orders', 'bid', 'say', 'offer', 'treaty']),
    when: when.nullable().describe('The phase that orders or bids are for'),
  }),
  event('bot-instructed', 'All that the referee asks of any bot that plays this regent', {
    regent,
    instructions: instructions.nullable(),
  }),
  event('inbox-sorted', 'Letters, offers or random events leave the referee’s inbox, or come back to it', {
    events: z.array(z.number()).describe('The `n` of each in the referee’s stream'),
    dismissed: z.boolean(),
  }),
]

export type HandEvent = EventOf<typeof handEvents>
