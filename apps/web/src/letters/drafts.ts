import { REFEREE } from '@leyline/rules/kernel'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { FLAG, SUBJECT, TEXT, THREAD, THREADS } from '../storage/contents.ts'
import type { StoredValue } from '../storage/local.ts'
import { keyOf, type Recipients, type Thread } from './threads.ts'

/** What a seat has written in a thread, and not sent. */
export function draftIn(campaign: Campaign, recipients: Recipients): StoredValue<string> {
  return campaign.stored(`letter/${keyOf(recipients)}`, TEXT, '')
}

/** The subject that a seat has chosen for its next letter in a thread. Null is none chosen, and '' is to have none. */
export function subjectIn(campaign: Campaign, recipients: Recipients): StoredValue<string | null> {
  return campaign.stored(`subject/${keyOf(recipients)}`, SUBJECT, null)
}

export function lastOpenIn(campaign: Campaign): StoredValue<Recipients> {
  return campaign.stored('thread', THREAD, 'all')
}

/** Whether a seat addresses the referee as well. Until it says, it answers all whom the last letter was addressed to. */
export function refereeTooIn(campaign: Campaign, { recipients, letters }: Thread): StoredValue<boolean> {
  const last = letters.at(-1)?.event.to ?? 'all'
  return campaign.stored(`referee-too/${keyOf(recipients)}`, FLAG, last !== 'all' && last.includes(REFEREE))
}

/** The threads that a seat has begun, so that a first letter can be found again before it is sent. */
export function begunIn(campaign: Campaign): StoredValue<readonly Recipients[]> {
  return campaign.stored('begun-threads', THREADS, [])
}
