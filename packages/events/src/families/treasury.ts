import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { regentId as regent } from '../records/basics.ts'
import { roll } from '../records/dice.ts'
import { claims, taxes } from '../records/domain.ts'

const amounts = z.strictObject({ rp: z.number(), gb: z.number(), coin: z.number() })

const ledgerLine = z
  .strictObject({
    label: z.string(),
    ...amounts.partial().shape,
    roll: roll.optional(),
    formula: z.string().optional(),
  })
  .meta({ id: 'LedgerLine', description: 'Amounts that are left out are 0' })

export const treasuryEvents = [
  event('treasury-changed', 'The only event that moves RP, GB or coin. Its amounts are the sums of its items', {
    regent,
    reason: z.string(),
    ...amounts.shape,
    items: z.array(ledgerLine),
  }),
  event('taxes-set', 'A regent’s rates of tax', { regent, taxes }),
  event('claims-set', 'Where a regent’s law claims a share of tax', { regent, claims }),
]

export type TreasuryEvent = EventOf<typeof treasuryEvents>
