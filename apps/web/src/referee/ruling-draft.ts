import type { Draft } from '@leyline/rules/orders'

export type Readers = 'all' | readonly string[]

/** A ruling in the making. With no `audience`, its reason is read by those whom it concerns. */
export interface RulingDraft {
  readonly kind: string
  readonly typed: Draft
  readonly reason: string
  readonly audience?: Readers | undefined
  /** During a review: whether it is made ahead of the outcome, and not as part of it. */
  readonly atOnce?: boolean | undefined
}

export const NO_RULING: RulingDraft = { kind: '', typed: {}, reason: '' }
