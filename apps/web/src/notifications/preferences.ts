import { OCCASIONS, type Occasion } from '@leyline/turn'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import type { StoredValue } from '../shell/storage.ts'

/** What this browser tells a seat of. */
export function occasionsIn(campaign: Campaign): StoredValue<Occasion[]> {
  return campaign.stored('notices/occasions', [...OCCASIONS])
}

export function wantsDesktopIn(campaign: Campaign): StoredValue<boolean> {
  return campaign.stored('notices/desktop', false)
}
