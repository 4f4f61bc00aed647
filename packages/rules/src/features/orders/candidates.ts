import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import type { Draft } from '../../world/order.ts'
import { holdingOf, type HoldingType, type Province } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import { drafted } from './fields.ts'

const idsOf = (provinces: readonly Province[]): ProvinceId[] => provinces.map(({ id }) => id)

/** The provinces that a regent rules. */
export function inRealm(sight: Sight): ProvinceId[] {
  return idsOf(sight.realm())
}

/** The provinces that he rules or has a holding in. */
export function inLands(sight: Sight): ProvinceId[] {
  return idsOf(sight.lands())
}

export function inConquests(sight: Sight): ProvinceId[] {
  return idsOf(sight.conquests())
}

export function withHolding(type: HoldingType): (sight: Sight) => ProvinceId[] {
  return (sight) => idsOf(sight.lands().filter((province) => holdingOf(province, sight.me.id, type)))
}

export function withTroops(sight: Sight): ProvinceId[] {
  return sight.me.units.map((unit) => unit.in)
}

/** The others who are seen to rule, occupy or have a holding in a province. */
export function rivalsIn(sight: Sight, id: ProvinceId): RegentId[] {
  const { ruler, occupier, holdings } = sight.province(id)
  const present = new Set([ruler, occupier, ...holdings.map(({ regent }) => regent)])
  return [...present].filter((regent) => regent !== null).filter((regent) => regent !== sight.me.id)
}

/** The rivals in the province that a draft names as `in`. */
export function localRivals(sight: Sight, draft: Draft): RegentId[] {
  return drafted(sight, draft, 'in').flatMap((id) => rivalsIn(sight, id))
}
