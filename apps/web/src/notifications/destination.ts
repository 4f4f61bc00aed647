import type { GameEvent } from '@leyline/events'
import type { Notice } from '@leyline/turn'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { keyOf, threadOf } from '../letters/threads.ts'

/** Where a reader can follow a notice up. What calls for a move leads to the seat's first tab. */
export function destinationOf(campaign: Campaign, { occasion }: Notice, cause?: GameEvent): string {
  const at = (tab: string): string => campaign.pathTo(tab, null)
  const { roster } = campaign.state.stage
  // A character's seat has no letters, and reads proclamations in the chronicle.
  if (cause?.type === 'said' && !Object.hasOwn(roster, campaign.viewer))
    return `${at('messages')}?thread=${encodeURIComponent(keyOf(threadOf(cause)))}`
  if (cause?.type.startsWith('treaty-')) return `${at('messages')}?view=Treaties`
  if (cause?.type === 'rewound' || occasion === 'opening' || occasion === 'deadline') return at('')
  return at(cause ? 'history' : 'reports')
}
