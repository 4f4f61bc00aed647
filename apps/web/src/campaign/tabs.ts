import { ARCHIVE, REFEREE, SPECTATOR } from '@leyline/rules/kernel'
import type { Component } from 'svelte'
import MessagesTab from '../letters/MessagesTab.svelte'
import { unreadIn } from '../letters/unread.ts'
import OrdersTab from '../orders/OrdersTab.svelte'
import { mattersAt } from '../referee/queue.ts'
import { hasScenes, petitionsFor } from '../scenes/attention.ts'
import type { Campaign } from './campaign.svelte.ts'
import type { TabProps } from './tab-props.ts'

/** The host is who keeps the seats and the clock of a campaign with no referee. */
type Role = 'regent' | 'referee' | 'host' | 'spectator' | 'character' | 'archive'

/** No more than fit in one row on a phone. */
const GROUPS = ['Play', 'World', 'Messages', 'News', 'More'] as const

export interface Tab {
  readonly id: string
  readonly title: string
  readonly group: (typeof GROUPS)[number]
  /** Fetches the code of its panel. */
  readonly load: () => Promise<{ default: Component<TabProps> }>
  readonly roles: readonly Role[]
  /** Whether it shares a phone's screen with the map. */
  readonly withMap: boolean
  /** Whether it takes the map's place on a wide screen too. */
  readonly wide?: boolean
  /** Whether it has anything to show in a campaign of scenes alone. */
  readonly landless?: boolean
  /** Whether this campaign and seat have a use for it. */
  readonly isUsed?: (campaign: Campaign) => boolean
  /** Who can put it to use, and finds it under More until then. */
  readonly begunBy?: Role
  /** How many things in it call for attention. */
  readonly count?: (campaign: Campaign) => number
}

export interface TabGroup {
  readonly title: string
  readonly tabs: readonly [Tab, ...Tab[]]
}

const EVERYONE: readonly Role[] = ['regent', 'referee', 'host', 'spectator', 'archive']

/** Orders and letters come with the page, so that they can be written through an outage. */
function loaded(panel: Component<TabProps>): Tab['load'] {
  return () => Promise.resolve({ default: panel })
}

const loadDesk: Tab['load'] = () => import('../referee/RefereeDesk.svelte')

/** A seat opens on the first tab that it has. */
const TABS: readonly Tab[] = [
  { id: 'orders', title: 'Orders', group: 'Play', load: loaded(OrdersTab), roles: ['regent'], withMap: true },
  {
    id: 'plan',
    title: 'Plan',
    group: 'Play',
    load: () => import('../planner/Planner.svelte'),
    roles: ['regent'],
    withMap: true,
    isUsed: ({ sight, state }) => !state.ended && !sight?.me.dead,
  },
  {
    id: 'referee',
    title: 'Referee',
    group: 'Play',
    load: loadDesk,
    roles: ['referee'],
    withMap: true,
    count: mattersAt,
  },
  { id: 'host', title: 'Host', group: 'Play', load: loadDesk, roles: ['host'], withMap: false },
  {
    id: 'live',
    title: 'Live',
    group: 'Play',
    load: () => import('../live/LiveTab.svelte'),
    roles: ['spectator', 'host'],
    withMap: true,
  },
  {
    id: 'domain',
    title: 'Domain',
    group: 'World',
    load: () => import('../domain/DomainTab.svelte'),
    roles: ['regent', 'referee', 'archive'],
    withMap: false,
  },
  {
    id: 'scenes',
    title: 'Scenes',
    group: 'Play',
    load: () => import('../scenes/Scenes.svelte'),
    roles: [...EVERYONE, 'character'],
    withMap: false,
    wide: true,
    landless: true,
    isUsed: hasScenes,
    begunBy: 'referee',
    count: petitionsFor,
  },
  {
    id: 'messages',
    title: 'Messages',
    group: 'Messages',
    load: loaded(MessagesTab),
    roles: EVERYONE,
    withMap: false,
    count: unreadIn,
  },
  {
    id: 'reports',
    title: 'Reports',
    group: 'News',
    load: () => import('../reports/Reports.svelte'),
    roles: [...EVERYONE, 'character'],
    withMap: false,
    landless: true,
  },
  {
    id: 'history',
    title: 'History',
    group: 'News',
    load: () => import('../history/HistoryTab.svelte'),
    roles: [...EVERYONE, 'character'],
    withMap: true,
    landless: true,
  },
  {
    id: 'realms',
    title: 'Realms',
    group: 'World',
    load: () => import('../realms/RealmsTab.svelte'),
    roles: EVERYONE,
    withMap: false,
  },
  {
    id: 'pages',
    title: 'Pages',
    group: 'World',
    load: () => import('../pages/PagesTab.svelte'),
    roles: EVERYONE,
    withMap: false,
  },
  {
    id: 'rules',
    title: 'Rules',
    group: 'More',
    load: () => import('../reference/RulesTab.svelte'),
    roles: EVERYONE,
    withMap: false,
  },
  {
    id: 'players',
    title: 'Players',
    group: 'More',
    load: () => import('../recruiting/PlayersTab.svelte'),
    roles: ['regent', 'referee', 'host', 'spectator'],
    withMap: false,
    isUsed: ({ isOwnView }) => isOwnView,
  },
  {
    id: 'notices',
    title: 'Notices',
    group: 'More',
    load: () => import('../notifications/Notices.svelte'),
    roles: ['regent', 'referee', 'host', 'spectator', 'character'],
    withMap: false,
    isUsed: ({ isOwnView }) => isOwnView,
  },
  {
    id: 'devices',
    title: 'Devices',
    group: 'More',
    load: () => import('../devices/DevicesTab.svelte'),
    roles: ['regent', 'referee', 'host', 'character'],
    withMap: false,
    isUsed: ({ isOwnView }) => isOwnView,
  },
]

function roleAt({ viewer, state, manages, isOwnView }: Campaign): Role {
  if (viewer === REFEREE) return 'referee'
  if (viewer === ARCHIVE) return 'archive'
  if (viewer === SPECTATOR) return manages && isOwnView ? 'host' : 'spectator'
  return state.regents.has(viewer) ? 'regent' : 'character'
}

/** Every tab that this seat may open, whether or not it has a use for it. */
export function tabsOf(campaign: Campaign): Tab[] {
  const { regents } = campaign.state
  const role = roleAt(campaign)
  const tabs = TABS.filter(({ roles }) => roles.includes(role))
  // With no domains, the referee's desk is only for the links, and comes last.
  return regents.size > 0
    ? tabs
    : [...tabs.filter(({ landless }) => landless), ...tabs.filter(({ load }) => load === loadDesk)]
}

/** The tabs in use, and the open one, by group. A group of one goes by the name of its tab. */
export function groupsOf(campaign: Campaign, open: Tab): TabGroup[] {
  const role = roleAt(campaign)
  const placeOf = (tab: Tab): Tab['group'] | null => {
    if (campaign.state.regents.isEmpty() || (tab.isUsed?.(campaign) ?? true)) return tab.group
    if (tab.begunBy === role) return 'More'
    return tab === open ? tab.group : null
  }
  const tabs = tabsOf(campaign).toSorted((a, b) => Number(placeOf(a) !== a.group) - Number(placeOf(b) !== b.group))
  return GROUPS.flatMap((group) => {
    const [first, ...rest] = tabs.filter((tab) => placeOf(tab) === group)
    return first ? { title: rest.length > 0 ? group : first.title, tabs: [first, ...rest] } : []
  })
}
