import { termsSchema, type Offer, type Treaty } from '@leyline/rules/treaties'

/** An offer in the making. */
export interface OfferDraft extends Offer {
  /** The number of the other party's offer that it answers, and that sending it declines. */
  readonly counters?: number | undefined
}

export function blankOffer(from: string): OfferDraft {
  return { ...termsSchema.parse({ title: '-' }), title: '', to: '', from }
}

export function counterTo({
  from,
  to,
  number,
  title,
  text,
  gives,
  asks,
  peace,
  turns,
  proclaimed,
}: Treaty): OfferDraft {
  return { from: to, to: from, counters: number, title, text, gives: asks, asks: gives, peace, turns, proclaimed }
}
