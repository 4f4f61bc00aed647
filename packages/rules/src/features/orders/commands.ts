import { z } from 'zod'
import { whenFields } from '../../kernel/calendar.ts'
import { bidSchema } from '../../world/bid.ts'
import { MOST_ORDERS, orderSchema } from '../../world/order.ts'
import { proxyField } from '../../world/proxy.ts'

export const orderCommandSchemas = {
  orders: z.object({
    type: z.literal('orders'),
    ...whenFields,
    orders: z.array(orderSchema).max(MOST_ORDERS),
    ready: z.boolean().default(false),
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
