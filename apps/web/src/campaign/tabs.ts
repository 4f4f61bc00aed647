import { ARCHIVE, REFEREE, SPECTATOR } from '@leyline/rules/kernel'
import type { Component } from 'svelte'
import MessagesTab from '../letters/MessagesTab.svelte'
import { unreadIn } from '../letters/unread.ts'
import OrdersTab from '../orders/OrdersTab.svelte'
import { mattersAt } from '../referee/queue.ts'
import { petitionsFor } from '../scenes/attention.ts'
import type { Campaign } from './campaign.svelte.ts'
import type { TabProps } from './tab-props.ts'

/** The host is who keeps the seats and the clock of a campaign with no referee. */
type Role = 'regent' | 'referee' | 'host' | 'spectator' | 'character' | 'archive'

export interface Tab {
  readonly id: string
  readonly title: string
  /** Fetches the code of its panel. */
  readonly load: () => Promise<{ default: Component<TabProps> }>
  readonly roles: readonly Role[]
  /** Whether it shares a phone's screen with the map. */
  readonly withMap: boolean
  /** Whether it takes the map's place on a wide screen too. */
  readonly wide?: boolean
  /** Whether it has anything to show in a campaign of scenes alone. */
  readonly landless?: boolean
  /** How many things in it call for attention. */
  readonly count?: (campaign: Campaign) => number
}

const EVERYONE: readonly Role[] = ['regent', 'referee', 'host', 'spectator', 'archive']

/** Orders and letters come with the page, so that they can be written through an outage. */
function loaded(panel: Component<TabProps>): Tab['load'] {
  return () => Promise.resolve({ default: panel })
}

const loadDesk: Tab['load'] = () => import('../referee/RefereeDesk.svelte')

/** A seat opens on the first tab that it has. */
const TABS: readonly Tab[] = [
  { id: 'orders', title: 'Orders', load: loaded(OrdersTab), roles: ['regent'], withMap: true },
  { id: 'plan', title: 'Plan', load: () => import('../planner/Planner.svelte'), roles: ['regent'], withMap: true },
  { id: 'referee', title: 'Referee', load: loadDesk, roles: ['referee'], withMap: true, count: mattersAt },
  { id: 'host', title: 'Host', load: loadDesk, roles: ['host'], withMap: false },
  {
    id: 'live',
    title: 'Live',
    load: () => import('../live/LiveTab.svelte'),
    roles: ['spectator', 'host'],
    withMap: true,
  },
  {
    id: 'domain',
    title: 'Domain',
    load: () => import('../domain/DomainTab.svelte'),
    roles: ['regent', 'referee', 'archive'],
    withMap: false,
  },
  {
    id: 'scenes',
    title: 'Scenes',
    load: () => import('../scenes/Scenes.svelte'),
    roles: [...EVERYONE, 'character'],
    withMap: false,
    wide: true,
    landless: true,
    count: petitionsFor,
  },
  {
    id: 'history',
    title: 'History',
    load: () => import('../history/HistoryTab.svelte'),
    roles: [...EVERYONE, 'character'],
    withMap: true,
    landless: true,
  },
  {
    id: 'messages',
    title: 'Messages',
    load: loaded(MessagesTab),
    roles: EVERYONE,
    withMap: false,
    count: unreadIn,
  },
  {
    id: 'reports',
    title: 'Reports',
    load: () => import('../reports/Reports.svelte'),
    roles: [...EVERYONE, 'character'],
    withMap: false,
    landless: true,
  },
  { id: 'realms', title: 'Realms', load: () => import('../realms/RealmsTab.svelte'), roles: EVERYONE, withMap: false },
  { id: 'rules', title: 'Rules', load: () => import('../reference/RulesTab.svelte'), roles: EVERYONE, withMap: false },
  {
    id: 'notices',
    title: 'Notices',
    load: () => import('../notifications/Notices.svelte'),
    roles: ['regent', 'referee', 'host', 'spectator', 'character'],
    withMap: false,
  },
]

function roleAt({ viewer, state, manages, isOwnView }: Campaign): Role {
  if (viewer === REFEREE) return 'referee'
  if (viewer === ARCHIVE) return 'archive'
  if (viewer === SPECTATOR) return manages && isOwnView ? 'host' : 'spectator'
  return state.regents.has(viewer) ? 'regent' : 'character'
}

export function tabsOf(campaign: Campaign): Tab[] {
  const { regents } = campaign.state
  const role = roleAt(campaign)
  const tabs = TABS.filter(({ roles }) => roles.includes(role))
  // With no domains, the referee's desk is only for the links, and comes last.
  return regents.size > 0
    ? tabs
    : [...tabs.filter(({ landless }) => landless), ...tabs.filter(({ load }) => load === loadDesk)]
}
