import type { Audience } from '@leyline/events'
import { isSame } from '../kernel/same.ts'
import { withoutArmies } from './hidden-armies.ts'
import { indexPresence, replaceProvince } from './presence.ts'
import { geographyOf, withoutGeography, type Holding, type Province, type ProvinceStanding } from './province.ts'
import type { Regent } from './regent.ts'
import { provinceIn, type WorldState } from './state.ts'

/** Who hears of a change to a holding. */
export function audienceOf({ options }: WorldState, { type, regent }: Pick<Holding, 'type' | 'regent'>): Audience {
  return type === 'source' && options.sources === 'hidden' ? [regent] : 'all'
}

export function isPublic(state: WorldState, holding: Holding): boolean {
  return audienceOf(state, holding) === 'all'
}

/** The provinces and the regents as everyone knows them. Any viewer's state gives the same. */
export interface PublicRecord {
  readonly provinces: readonly ProvinceStanding[]
  readonly regents: readonly Regent[]
}

function withoutHiddenSources(state: WorldState, land: Province): Province {
  const shown = land.holdings.filter((holding) => isPublic(state, holding))
  return shown.length === land.holdings.length ? land : { ...land, holdings: shown }
}

function publicRegents({ options, regents }: WorldState): WorldState['regents'] {
  return options.armies === 'hidden' ? regents.map(withoutArmies) : regents
}

/** Takes hidden sources out of the provinces, and hidden armies from the regents. */
export function withoutSecrets(state: WorldState): WorldState {
  const regents = publicRegents(state)
  if (state.options.sources === 'public') return { ...state, regents }
  const provinces = state.provinces.map((land) => withoutHiddenSources(state, land))
  return { ...state, regents, provinces, presence: indexPresence([...provinces.values()]) }
}

export function publicRecordOf(state: WorldState): PublicRecord {
  return {
    provinces: [...state.provinces.values()].map((land) => withoutGeography(withoutHiddenSources(state, land))),
    regents: [...publicRegents(state).values()],
  }
}

/** What turns one record into another, unless they do not list the same provinces and regents in the same order. */
export function changesBetween(from: PublicRecord, to: PublicRecord): PublicRecord | undefined {
  const idsOf = ({ provinces, regents }: PublicRecord): string[][] =>
    [provinces, regents].map((all) => all.map(({ id }) => id))
  if (!isSame(idsOf(from), idsOf(to))) return undefined
  return {
    provinces: to.provinces.filter((land, place) => !isSame(land, from.provinces[place])),
    regents: to.regents.filter((regent, place) => !isSame(regent, from.regents[place])),
  }
}

export function withChanges(state: WorldState, { provinces, regents }: PublicRecord): WorldState {
  return provinces.reduce(
    (changed, standing) => replaceProvince(changed, { ...standing, ...geographyOf(provinceIn(state, standing.id)) }),
    { ...state, regents: state.regents.merge(regents.map((regent) => [regent.id, regent] as const)) },
  )
}
