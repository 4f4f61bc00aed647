import { z } from 'zod'
import type { When } from '../kernel/calendar.ts'

/** An order as a player writes it. Its kind, found by `do`, says what its other fields are. */
export interface Order {
  readonly do: string
  /** Runs in its place if it has become impossible. */
  readonly else?: Order
  /** It counts on another regent's doing, such as a loan or a grant, so saving checks its form alone. */
  readonly tentative?: boolean
  readonly [field: string]: unknown
}

/** The rest of an order is checked by its own kind, which can say better what is wrong. */
export const orderSchema = z.looseObject({ do: z.string() })

/** The fields of an order that is still being written. */
export type Draft = Readonly<Record<string, unknown>>

export interface SavedOrders extends When {
  readonly orders: readonly Order[]
  readonly ready: boolean
  /** Who wrote them, if not the regent's player. */
  readonly by?: 'referee' | 'bot' | undefined
}

export const MOST_ORDERS = 100
export const MOST_FALLBACKS = 5
