import { isSameTreaty, type Treaty } from '@leyline/rules/treaties'
import type { Campaign } from '../campaign/campaign.svelte.ts'

/** The state keeps only the opening of a long text. This gives treaties their whole text back, from their offers. */
export function inFull(
  treaties: readonly Treaty[],
  { history, moment }: Pick<Campaign, 'history' | 'moment'>,
): Treaty[] {
  const offers = history.eventsOf('treaty-offered').filter(({ n }) => n <= moment && history.stands(n, moment))
  return treaties.map((treaty) => {
    if (!treaty.text.endsWith('…')) return treaty
    const offer = offers.findLast(({ event }) => isSameTreaty(event.treaty, treaty))
    return { ...treaty, text: offer?.event.treaty.text ?? treaty.text }
  })
}
