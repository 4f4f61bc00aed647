import type { Calendar, When } from '../kernel/calendar.ts'
import type { ProvinceId, RegentId } from '../kernel/ids.ts'
import type { Domain } from './domain.ts'
import { watchedBy, withArmiesSeen } from './hidden-armies.ts'
import { indexPresence } from './presence.ts'
import { isPresent, type Province } from './province.ts'
import type { Regent } from './regent.ts'
import { NO_REVIEW } from './review.ts'
import type { Options } from './ruleset/options.ts'
import type { Ruleset } from './ruleset/ruleset.ts'
import { type Adventure, type Adventurer, type Member, membersOf, partyOf } from './seam.ts'
import { domainIn, provinceIn, provinceName, regentIn, type WorldState } from './state.ts'
import { NO_STORY } from './story.ts'

/**
 * What one regent can see, and no way to reach anything else. Orders are checked, priced and chosen through it, so it
 * gives the same answers over the true state on the server as over the regent's own replay in his browser.
 */
export class Sight {
  readonly #state: WorldState
  readonly #rivals = new Map<RegentId, Regent>()
  #watched: ReadonlySet<ProvinceId> | undefined
  #known: WorldState | undefined
  readonly now: When
  readonly calendar: Calendar | null
  readonly options: Options
  readonly ruleset: Ruleset
  readonly me: Regent
  readonly domain: Domain

  constructor(state: WorldState, regent: RegentId) {
    this.#state = state
    this.now = state.now
    this.calendar = state.calendar
    this.options = state.options
    this.ruleset = state.ruleset
    this.me = regentIn(state, regent)
    this.domain = domainIn(state, regent)
  }

  /** All of it as a state, for the rules to be tried out on. */
  get known(): WorldState {
    this.#known ??= {
      ...this.#state,
      ...(this.options.sources === 'hidden' && this.#knownMap()),
      ...(this.options.armies === 'hidden' && { regents: this.#state.regents.map(({ id }) => this.regent(id)) }),
      domains: this.#state.domains.clear().set(this.me.id, this.domain),
      ancientLines: [],
      secretEffects: [],
      review: NO_REVIEW,
      story: NO_STORY,
    }
    return this.#known
  }

  #knownMap(): Pick<WorldState, 'provinces' | 'presence'> {
    const provinces = this.#state.provinces.map(({ id }) => this.province(id))
    return { provinces, presence: indexPresence([...provinces.values()]) }
  }

  hasProvince(id: ProvinceId): boolean {
    return this.#state.provinces.has(id)
  }

  provinceIds(): ProvinceId[] {
    return [...this.#state.provinces.keys()]
  }

  /** Where sources are hidden, it holds his own and those that he has been told of. */
  readonly province = (id: ProvinceId): Province => {
    const province = provinceIn(this.#state, id)
    if (this.options.sources === 'public') return province
    const plain = province.holdings.filter(({ type, regent }) => type !== 'source' || regent === this.me.id)
    const told = this.domain.sourcesSeen.find((seen) => seen.in === id)?.sources ?? []
    return { ...province, holdings: [...plain, ...told] }
  }

  /** A province's name, for a sentence. */
  readonly where = (id: ProvinceId): string => provinceName(this.#state, id)

  readonly who = (id: RegentId): string => this.#state.regents.get(id)?.name ?? id

  hasRegent(id: RegentId): boolean {
    return this.#state.regents.has(id)
  }

  regentIds(): RegentId[] {
    return [...this.#state.regents.keys()]
  }

  /** Where armies are hidden, a rival has only the units that are in sight. */
  regent(id: RegentId): Regent {
    const regent = regentIn(this.#state, id)
    if (this.options.armies === 'public' || id === this.me.id) return regent
    const seen = this.#rivals.get(id) ?? withArmiesSeen(regent, this.domain.armiesSeen)
    this.#rivals.set(id, seen)
    return seen
  }

  /** The provinces in which no army can hide from him. */
  get watched(): ReadonlySet<ProvinceId> {
    return (this.#watched ??= watchedBy(this.#state, this.me))
  }

  /** Whether a bot plays the regent only until their player is back. */
  isMinded(id: RegentId): boolean {
    return this.#state.clock.minded.includes(id)
  }

  /** The provinces that a regent is seen to rule or have a holding in, sorted. */
  lands(regent: RegentId = this.me.id): Province[] {
    const presence = this.#state.presence.get(regent) ?? []
    const ids =
      this.options.sources === 'public'
        ? presence
        : [...new Set([...presence, ...this.domain.sourcesSeen.map((seen) => seen.in)])].sort()
    return ids.map(this.province).filter((province) => isPresent(province, regent))
  }

  /** The characters in his service. */
  characters(): Member[] {
    return membersOf(this.#state.stage).filter(({ regent }) => regent === this.me.id)
  }

  /** Those of them who would go on an adventure. */
  party(adventure: Adventure): Adventurer[] {
    return partyOf(this.#state.stage, this.me.id, adventure)
  }

  /** The provinces that he rules. */
  realm(): Province[] {
    return this.lands().filter(({ ruler }) => ruler === this.me.id)
  }

  /** The provinces that his army holds against their rulers. */
  conquests(): Province[] {
    return (this.#state.presence.get(this.me.id) ?? [])
      .map(this.province)
      .filter(({ occupier }) => occupier === this.me.id)
  }
}
