import { REFEREE } from '@leyline/rules/kernel'
import type { Component } from 'svelte'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { applicationsUnread } from '../recruiting/recruitment.ts'
import type { DrawerProps } from './desk.svelte.ts'
import { lettersWaiting } from './inbox.ts'
import TurnDrawer from './TurnDrawer.svelte'

/** One view of the desk. */
export interface Drawer {
  /** It is on its button, and in the address. */
  readonly title: string
  /** Fetches its code. */
  readonly load: () => Promise<{ default: Component<DrawerProps> }>
  /** Whether this campaign and seat have a use for it. */
  readonly isUsed: (campaign: Campaign) => boolean
  /** Whether it always takes the whole window, from edge to edge. */
  readonly wide?: boolean
  /** How many things in it call for attention. */
  readonly count?: (campaign: Campaign) => number
}

/** Even an archived campaign has links to renew, and can be downloaded or forked. */
function isKept({ isOwnView, inPast }: Campaign): boolean {
  return isOwnView && !inPast
}

/** Whether domains are being played, now and not in the past. */
function isInPlay({ canAct, state }: Campaign): boolean {
  return canAct && !state.ended && !state.regents.isEmpty()
}

function isRefereed(campaign: Campaign): boolean {
  return isInPlay(campaign) && campaign.state.options.referee !== 'none'
}

/** The desk opens on the first that is in use. */
export const DRAWERS: readonly Drawer[] = [
  {
    title: 'Turn',
    load: () => Promise.resolve({ default: TurnDrawer }),
    isUsed: (campaign) => isInPlay(campaign) || !campaign.canAct,
  },
  {
    title: 'Inbox',
    load: () => import('./InboxDrawer.svelte'),
    isUsed: (campaign) => isRefereed(campaign) && campaign.state.regents.some(({ bot }) => bot !== null),
    count: lettersWaiting,
  },
  { title: 'Tables', load: () => import('./tables/TablesDrawer.svelte'), isUsed: isRefereed, wide: true },
  { title: 'Edit the world', load: () => import('./amendment/WorldDrawer.svelte'), isUsed: isRefereed, wide: true },
  {
    title: 'Story',
    load: () => import('./story/StoryDrawer.svelte'),
    isUsed: ({ canAct, state }) => canAct && !state.regents.isEmpty(),
  },
  { title: 'Homebrew', load: () => import('./HomebrewDrawer.svelte'), isUsed: isRefereed },
  { title: 'Clock', load: () => import('./ClockDesk.svelte'), isUsed: isInPlay },
  { title: 'Seats', load: () => import('./Seating.svelte'), isUsed: isKept },
  {
    title: 'Recruiting',
    load: () => import('../recruiting/RecruitingDrawer.svelte'),
    isUsed: (campaign) => isKept(campaign) && campaign.seat === REFEREE,
    count: applicationsUnread,
  },
  { title: 'Campaign', load: () => import('./CampaignDrawer.svelte'), isUsed: isKept },
]
