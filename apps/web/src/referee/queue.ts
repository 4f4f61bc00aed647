import type { Campaign } from '../campaign/campaign.svelte.ts'
import { lettersWaiting } from './inbox.ts'

/** How many things hold the referee's attention: each waiting matter, letter and offer, and an outcome to publish. */
export function mattersAt(campaign: Campaign): number {
  const { state, step } = campaign
  const others = lettersWaiting(campaign) + (step?.step === 'review' ? 1 : 0)
  return state.domains.reduce((count, { matters }) => count + matters.length, others)
}
