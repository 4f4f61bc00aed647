import { z } from 'zod'
import { whenFields } from '../../kernel/calendar.ts'
import { bidSchema } from '../../world/bid.ts'
import { MOST_ORDERS, orderSchema } from '../../world/order.ts'
import { proxyField } from '../../world/proxy.ts'

/** Room for the set that was saved, and for those sent since that are not yet answered. */
export const MOST_REPLACED = 10

export const orderCommandSchemas = {
  orders: z.object({
    type: z.literal('orders'),
    ...whenFields,
    orders: z.array(orderSchema).max(MOST_ORDERS),
    ready: z.boolean().default(false),
    replaces: z
      .array(z.array(orderSchema).max(MOST_ORDERS))
      .max(MOST_REPLACED)
      .optional()
      .describe('The sets of orders that its writer knows the phase may have. If it has another, this is refused'),
    ...proxyField,
  }),
  bid: z.object({
    type: z.literal('bid'),
    ...whenFields,
    bids: z.array(bidSchema).max(MOST_ORDERS),
    ready: z.boolean().default(false),
    ...proxyField,
  }),
}

export type OrdersCommand = z.output<typeof orderCommandSchemas.orders>
export type BidCommand = z.output<typeof orderCommandSchemas.bid>
