import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { instant, regentId } from '../records/basics.ts'
import { policy } from '../records/regent.ts'

const settings = z
  .strictObject({
    deadline: z.string().nullable(),
    notice: z.string(),
    grace: z.string(),
    reminder: z.string(),
    misses: z.number(),
    minder: policy,
  })
  .meta({ id: 'ClockSettings' })

export const clockEvents = [
  event('clock-set', 'The clock’s settings', { settings }),
  event('deadline-set', 'The open step’s deadline is set, moved or taken away', {
    deadline: z
      .strictObject({
        at: instant,
        since: instant,
        turn: z.number(),
        heldAt: instant.optional().describe('When the review began for which it stands still'),
      })
      .nullable(),
    cause: z.enum(['step', 'settings', 'extension', 'resumption', 'outage', 'review']),
  }),
  event('deadline-neared', 'It is time to remind those who have sent nothing'),
  event('deadline-passed', 'The deadline and its grace have run out'),
  event('clock-paused', 'The clock stops', {
    at: instant,
    deserted: z.literal(true).optional().describe('It stopped by itself, since every player is absent'),
  }),
  event('clock-resumed', 'The clock runs again'),
  event('misses-counted', 'The deadlines that a regent has missed in a row', { regent: regentId, count: z.number() }),
]

export type ClockEvent = EventOf<typeof clockEvents>
