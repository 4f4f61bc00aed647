import type { Audience } from '@leyline/events'
import { isSame } from '../kernel/same.ts'
import { withoutArmies } from './hidden-armies.ts'
import { withoutGeography, type Holding, type ProvinceStanding } from './province.ts'
import type { Regent } from './regent.ts'
import type { WorldState } from './state.ts'

/** Who hears of a change to a holding. */
export function audienceOf({ options }: WorldState, { type, regent }: Pick<Holding, 'type' | 'regent'>): Audience {
  return type === 'source' && options.sources === 'hidden' ? [regent] : 'all'
}

/** The provinces and the regents as everyone knows them. Any viewer's state gives the same. */
export interface PublicRecord {
  readonly provinces: readonly ProvinceStanding[]
  readonly regents: readonly Regent[]
}

export function publicRecordOf(state: WorldState): PublicRecord {
  return {
    provinces: [...state.provinces.values()].map((land) => ({
      ...withoutGeography(land),
      holdings: land.holdings.filter((held) => audienceOf(state, held) === 'all'),
    })),
    regents: [...state.regents.values()].map((regent) =>
      state.options.armies === 'hidden' ? withoutArmies(regent) : regent,
    ),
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

export function withChanges(record: PublicRecord, changes: PublicRecord): PublicRecord {
  return {
    provinces: replacing(record.provinces, changes.provinces),
    regents: replacing(record.regents, changes.regents),
  }
}

function replacing<Entry extends { readonly id: string }>(
  entries: readonly Entry[],
  changed: readonly Entry[],
): Entry[] {
  const byId = new Map(changed.map((entry) => [entry.id, entry]))
  return entries.map((entry) => byId.get(entry.id) ?? entry)
}
