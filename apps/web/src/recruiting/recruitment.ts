import type { Recruitment } from '@leyline/protocol'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { recruiting } from './api.ts'
import { Polled } from './polled.ts'

const known = new WeakMap<Campaign, Polled<Recruitment>>()

/** The referee's page and applications, shared by the drawer and the count on its button. */
export function recruitmentOf(campaign: Campaign): Polled<Recruitment> {
  const polled = known.get(campaign) ?? new Polled(() => recruiting(campaign.id, campaign.seat).recruitment())
  known.set(campaign, polled)
  return polled
}

export function applicationsUnread(campaign: Campaign): number {
  return recruitmentOf(campaign).value?.applications.filter(({ status }) => status === 'new').length ?? 0
}
