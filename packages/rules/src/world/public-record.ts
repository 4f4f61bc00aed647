import type { Audience } from '@leyline/events'
import { isSame } from '../kernel/same.ts'
import { withoutArmies } from './hidden-armies.ts'
import { indexPresence, replaceProvince } from './presence.ts'
import { geographyOf, withoutGeography, type Holding, type ProvinceStanding } from './province.ts'
import type { Regent } from './regent.ts'
import { provinceIn, type WorldState } from './state.ts'

/** Who hears of a change to a holding. */
export function audienceOf({ options }: WorldState, { type, regent }: Pick<Holding, 'type' | 'regent'>): Audience {
  return type === 'source' && options.sources === 'hidden' ? [regent] : 'all'
}

/** The provinces and the regents as everyone knows them. Any viewer's state gives the same. */
export interface PublicRecord {
  readonly provinces: readonly ProvinceStanding[]
  readonly regents: readonly Regent[]
}

/** Takes hidden sources out of the provinces, and hidden armies from the regents. */
export function withoutSecrets(state: WorldState): WorldState {
  const isPublic = (held: Holding): boolean => audienceOf(state, held) === 'all'
  const regents = state.options.armies === 'hidden' ? state.regents.map(withoutArmies) : state.regents
  if (state.options.sources === 'public') return { ...state, regents }
  const provinces = state.provinces.map((land) =>
    land.holdings.every(isPublic) ? land : { ...land, holdings: land.holdings.filter(isPublic) },
  )
  return { ...state, regents, provinces, presence: indexPresence([...provinces.values()]) }
}

export function publicRecordOf(state: WorldState): PublicRecord {
  const { provinces, regents } = withoutSecrets(state)
  return { provinces: [...provinces.values()].map(withoutGeography), regents: [...regents.values()] }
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
