import { z } from 'zod'
import { event, type EventOf } from '../define.ts'

export const rulingEvents = [
  event('ruling-explained', 'The referee’s own words on a ruling. What it changed follows in events of its own', {
    text: z.string(),
    public: z.boolean(),
  }),
]

export type RulingEvent = EventOf<typeof rulingEvents>
