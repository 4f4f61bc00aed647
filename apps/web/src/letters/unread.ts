import { REFEREE, seesAll } from '@leyline/rules/kernel'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { NUMBER } from '../storage/contents.ts'
import type { StoredValue } from '../storage/local.ts'
import { isCommon, keyOf, threadsOf, type Recipients, type Thread } from './threads.ts'

export function threadsIn({ history, moment }: Campaign): Thread[] {
  return threadsOf(history.eventsOf('said').filter(({ n }) => n <= moment))
}

/** The place of the last letter of a thread that this seat has read in this browser. */
export function bookmarkIn(campaign: Campaign, recipients: Recipients): StoredValue<number> {
  return campaign.stored(`read/${keyOf(recipients)}`, NUMBER, 0)
}

export function unreadOf(campaign: Campaign, { recipients, letters }: Thread): number {
  const read = bookmarkIn(campaign, recipients).value
  return letters.filter(({ n, event }) => n > read && event.from !== campaign.viewer).length
}

function involvesReferee({ recipients, letters }: Thread): boolean {
  return isCommon(recipients) || letters.some(({ event }) => event.from === REFEREE || event.to.includes(REFEREE))
}

/** The referee may read every letter, but is called only to those threads in which he has a part. */
export function unreadLetters(campaign: Campaign): number {
  return threadsIn(campaign)
    .filter((thread) => !seesAll(campaign.viewer) || involvesReferee(thread))
    .reduce((sum, thread) => sum + unreadOf(campaign, thread), 0)
}

export function unansweredOffers({ sight, viewer }: Campaign): number {
  return sight?.domain.treaties.filter(({ to, status }) => to === viewer && status === 'offered').length ?? 0
}

export function unreadIn(campaign: Campaign): number {
  return unreadLetters(campaign) + unansweredOffers(campaign)
}
