import { z } from 'zod'
import { date, provinceId, regentId } from './basics.ts'

/** What people wrote is kept as they wrote it, and read by its kind when it runs. */
export const order = z.looseObject({ do: z.string() }).meta({ id: 'StoredOrder', description: 'An order as written' })
export const ruling = z.looseObject({ do: z.string() }).meta({ id: 'StoredRuling', description: 'A ruling as written' })

export const savedOrders = {
  ...date,
  orders: z.array(order),
  ready: z.boolean(),
  by: z.enum(['referee', 'bot']).optional().describe('Who wrote them, if not the regent’s player'),
}

export const bidScope = z.strictObject({
  against: z.string().optional().describe('The kind of action; any, if left out'),
  by: z.string().optional(),
  in: z.string().optional(),
})

export const side = z.enum(['support', 'oppose'])

export const bid = z.strictObject({ side, ...bidScope.shape, rp: z.number() }).meta({ id: 'Bid' })

export const declaration = z
  .strictObject({ actor: regentId, action: z.string(), touches: z.array(provinceId) })
  .meta({ id: 'Declaration', description: 'An action as one who may bid on it sees it' })
