import { isSame, type RegentId } from '@leyline/rules/kernel'
import { dutiesOf, partiesOf, termsSchema, type Offer, type Pledge, type Treaty } from '@leyline/rules/treaties'

/** An offer in the making. */
export interface OfferDraft extends Offer {
  /** The number of the other party's offer that it answers, and that sending it declines. */
  readonly counters?: number | undefined
}

export const NO_PLEDGE: Pledge = termsSchema.shape.asks.parse(undefined)

export function blankOffer(from: string): OfferDraft {
  return { ...termsSchema.parse({ title: '-' }), title: '', to: '', from }
}

/** The offer to these parties instead, less every pledge that names a regent who is no longer one. */
export function readdressed(offer: OfferDraft, to: RegentId, invited: readonly RegentId[]): OfferDraft {
  const others = invited.filter((party) => party !== to)
  const parties = [offer.from, to, ...others]
  const pledges = offer.pledges.filter(
    ({ giver, taker }) => others.length > 0 && parties.includes(giver) && parties.includes(taker),
  )
  // What was asked of one regent may mean nothing to another.
  return {
    ...offer,
    to,
    others,
    pledges,
    ...(to !== offer.to && { counters: undefined, peace: false, asks: NO_PLEDGE }),
  }
}

/** The same terms, as an offer from one who was asked to sign them. Only between two does it decline the first. */
export function counterTo(treaty: Treaty, from: RegentId): OfferDraft {
  const { from: to, number, title, text, peace, alliance, turns, proclaimed } = treaty
  const others = partiesOf(treaty).filter((party) => party !== from && party !== to)
  const duties = dutiesOf(treaty).filter(({ pledge }) => !isSame(pledge, NO_PLEDGE))
  const gives = duties.find(({ giver, taker }) => giver === from && taker === to)
  const asks = duties.find(({ giver, taker }) => giver === to && taker === from)
  return {
    ...{ from, to, others, title, text, peace, alliance, turns, proclaimed },
    gives: gives?.pledge ?? NO_PLEDGE,
    asks: asks?.pledge ?? NO_PLEDGE,
    pledges: duties.filter((duty) => duty !== gives && duty !== asks),
    counters: others.length === 0 ? number : undefined,
  }
}
