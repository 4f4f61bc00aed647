import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { regentId as regent } from '../records/basics.ts'
import { citation, offer, treaty } from '../records/treaty.ts'

export const treatyEvents = [
  event('treaty-offered', 'An offer, signed by its sender', { treaty }),
  event('treaty-signed', 'A party signs. Once all have, it comes into force as the phase resolves', {
    treaty: citation,
    by: regent.optional().describe('Where there are more than two parties'),
  }),
  event('treaty-left', 'A party leaves a treaty, and it stands among the rest', { treaty: citation, by: regent }),
  event('treaty-concluded', 'A treaty is in force', { treaty: citation, lastTurn: z.number().nullable() }),
  event('treaty-ended', 'An offer or a treaty is over', {
    treaty: citation,
    how: z.enum(['declined', 'withdrawn', 'lapsed', 'failed', 'fulfilled', 'renounced', 'death', 'annulled']),
    by: regent.nullable(),
  }),
  event('treaty-unmet', 'Why a party could not keep their word, for them alone', {
    treaty: citation,
    regent,
    reason: z.string(),
  }),
  event('tribute-missed', 'A party could not pay this turn’s tribute', { treaty: citation, by: regent }),
  // The public events carry no number, which would count the parties' secret offers.
  event('treaty-proclaimed', 'A treaty is made public', { offer }),
  event('treaty-repudiated', 'A proclaimed treaty is renounced', {
    title: z.string(),
    by: regent,
    with: regent,
    others: z.array(regent).optional(),
  }),
]

export type TreatyEvent = EventOf<typeof treatyEvents>
