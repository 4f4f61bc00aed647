import type { OrderPhase, ProvinceId } from '@leyline/rules/kernel'
import type { Draft } from '@leyline/rules/orders'
import type { Slot } from './fallbacks.ts'

export interface OrderDate {
  readonly turn: number
  readonly phase: OrderPhase
}

/** Where the order that is being changed stands. */
export interface Origin extends Slot, OrderDate {
  /** The identity of the order at that index, by which it is found again if the page changes meanwhile. */
  readonly of?: string
}

/** The order that is being written. */
export interface Writing {
  /** The phase that it is for. Without one, it is for its slot's, or else for the page that lies open. */
  readonly date?: OrderDate
  /** Null for a new order, which goes last. */
  readonly slot: Origin | null
  readonly kind: string | null
  readonly typed: Draft
  /** The province whose card it was begun from. */
  readonly here?: ProvinceId
}
