import { OCCASIONS, type Occasion } from '@leyline/turn'
import { z } from 'zod'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { FLAG, plain } from '../storage/contents.ts'
import type { StoredValue } from '../storage/local.ts'

/** What this browser tells a seat of. */
export function occasionsIn(campaign: Campaign): StoredValue<Occasion[]> {
  return campaign.stored('notices/occasions', plain(z.array(z.enum(OCCASIONS))), [...OCCASIONS])
}

export function wantsDesktopIn(campaign: Campaign): StoredValue<boolean> {
  return campaign.stored('notices/desktop', FLAG, false)
}
