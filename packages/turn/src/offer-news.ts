import type { GameEvent } from '@leyline/events'
import type { Viewer } from '@leyline/rules/kernel'
import { partiesOf } from '@leyline/rules/treaties'

export const OFFER_EVENTS = ['treaty-offered', 'treaty-signed', 'treaty-ended', 'treaty-left'] as const

type OfferEvent = Extract<GameEvent, { type: (typeof OFFER_EVENTS)[number] }>

export function isOfferEvent(event: GameEvent): event is OfferEvent {
  return OFFER_EVENTS.some((type) => type === event.type)
}

/** The other endings come as a phase resolves, and are told with its results. */
const DEEDS: Partial<Record<string, string>> = {
  declined: 'declines an offer',
  withdrawn: 'withdraws an offer',
  renounced: 'renounces a treaty',
}

/** The headline for a party to an offer or a treaty, unless the deed was that party's own. */
export function offerNews(event: OfferEvent, viewer: Viewer, nameOf: (seat: Viewer) => string): string | null {
  const { treaty } = event
  if (!partiesOf(treaty).includes(viewer)) return null
  const done = (by: Viewer | null, deed?: string): string | null =>
    by === null || by === viewer || deed === undefined ? null : `${nameOf(by)} ${deed}`
  switch (event.type) {
    case 'treaty-offered':
      return treaty.from === viewer ? null : `an offer from ${nameOf(treaty.from)}`
    case 'treaty-signed':
      return done(event.by ?? treaty.to, 'signs an offer')
    case 'treaty-left':
      return done(event.by, 'leaves a treaty')
    case 'treaty-ended':
      if (event.how !== 'lapsed') return done(event.by, DEEDS[event.how])
      return `${treaty.from === viewer ? 'your offer' : `an offer from ${nameOf(treaty.from)}`} has lapsed`
  }
}
