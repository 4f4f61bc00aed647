import { OrderedMap, OrderedSet } from 'immutable'
import type { Calendar, When } from '../kernel/calendar.ts'
import type { Names, ProvinceId, RegentId } from '../kernel/ids.ts'
import { type Clock, STOPPED_CLOCK } from './clock.ts'
import type { Domain } from './domain.ts'
import { NO_HOMEBREW } from './homebrew/homebrew.ts'
import type { SecretEffect } from './homebrew/lasting.ts'
import type { AncientLine } from './line.ts'
import type { Province } from './province.ts'
import type { Regent } from './regent.ts'
import { NO_REVIEW, type Review } from './review.ts'
import { DEFAULT_TABLES } from './ruleset/default-tables.ts'
import { DEFAULT_OPTIONS, type Options } from './ruleset/options.ts'
import type { Ruleset } from './ruleset/ruleset.ts'
import type { Cast } from './seam.ts'
import { NO_STORY, type Story } from './story.ts'

/**
 * The domain game as one viewer knows it. The referee's is the truth; any other is the same type with less in it.
 * The tables are persistent, so an event costs the same on any size of map and old states stay cheap to keep.
 */
export interface WorldState {
  readonly name: string
  readonly options: Options
  readonly ruleset: Ruleset
  /** The date that the turn's machine last announced. It stamps and times things, and sequences nothing. */
  readonly now: When
  readonly calendar: Calendar | null
  readonly provinces: OrderedMap<ProvinceId, Province>
  readonly regents: OrderedMap<RegentId, Regent>
  /** Only those that the viewer may see. */
  readonly domains: OrderedMap<RegentId, Domain>
  /** An index: the provinces that each regent rules, occupies or has a holding in. */
  readonly presence: OrderedMap<RegentId, readonly ProvinceId[]>
  /** Who is not yet ready in the open step. */
  readonly waiting: OrderedSet<RegentId>
  readonly clock: Clock
  /** How many times it has been rewound or forked. */
  readonly epoch: number
  readonly ended: boolean
  readonly archiveOpen: boolean
  readonly stage: Cast
  readonly story: Story
  /** These three are the referee's alone. */
  readonly ancientLines: readonly AncientLine[]
  readonly secretEffects: readonly SecretEffect[]
  readonly review: Review
}

export const EMPTY_WORLD: WorldState = {
  name: '',
  options: DEFAULT_OPTIONS,
  ruleset: { ...DEFAULT_TABLES, edition: '5e', formulas: {}, actions: {}, spells: {}, homebrew: NO_HOMEBREW },
  now: { turn: 1, phase: 'maintenance' },
  calendar: null,
  provinces: OrderedMap(),
  regents: OrderedMap(),
  domains: OrderedMap(),
  presence: OrderedMap(),
  waiting: OrderedSet(),
  clock: STOPPED_CLOCK,
  epoch: 0,
  ended: false,
  archiveOpen: false,
  ancientLines: [],
  secretEffects: [],
  stage: { roster: {}, characters: {}, scenes: [] },
  story: NO_STORY,
  review: NO_REVIEW,
}

function existing<T>(found: T | undefined, what: string, id: string): T {
  if (found === undefined) throw new Error(`There is no ${what} "${id}"`)
  return found
}

export function provinceIn(state: WorldState, id: ProvinceId): Province {
  return existing(state.provinces.get(id), 'province', id)
}

/** What people call a province. One that has left the map is known by its id. */
export function provinceName({ provinces }: Pick<WorldState, 'provinces'>, id: ProvinceId): string {
  return provinces.get(id)?.name ?? id
}

export function namesIn(state: WorldState): Names {
  return { who: (id) => state.regents.get(id)?.name ?? id, where: (id) => provinceName(state, id) }
}

export function regentIn(state: WorldState, id: RegentId): Regent {
  return existing(state.regents.get(id), 'regent', id)
}

export function domainIn(state: WorldState, id: RegentId): Domain {
  return existing(state.domains.get(id), 'domain', id)
}

export function livingRegents(state: WorldState): Regent[] {
  return [...state.regents.values()].filter(({ dead }) => !dead)
}

/** When a bot moves is known only to those who know its domain. To anyone else it is always ready. */
export function knowsReadinessOf(state: WorldState, { id, bot }: Pick<Regent, 'id' | 'bot'>): boolean {
  return bot === null || state.domains.has(id)
}

export function withRegent(state: WorldState, id: RegentId, change: (regent: Regent) => Partial<Regent>): WorldState {
  const regent = regentIn(state, id)
  return { ...state, regents: state.regents.set(id, { ...regent, ...change(regent) }) }
}

export function withDomain(state: WorldState, id: RegentId, change: (domain: Domain) => Partial<Domain>): WorldState {
  const domain = domainIn(state, id)
  return { ...state, domains: state.domains.set(id, { ...domain, ...change(domain) }) }
}

export function withPhase(
  state: WorldState,
  id: RegentId,
  change: (phase: Domain['phase']) => Partial<Domain['phase']>,
): WorldState {
  return withDomain(state, id, ({ phase }) => ({ phase: { ...phase, ...change(phase) } }))
}

/** How each event of a family is recorded. */
export type Evolvers<E extends { readonly type: string }> = {
  readonly [T in E['type']]: (state: WorldState, event: Extract<E, { type: T }>) => WorldState
}

/** For an event that belongs in the history and changes nothing. */
export function unchanged(state: WorldState): WorldState {
  return state
}
