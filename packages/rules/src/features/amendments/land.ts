import { changedFields, isSame, lacking } from '../../kernel/same.ts'
import { PROVINCE_ATTRIBUTES } from '../../world/attributes/province.ts'
import { keysOfKind } from '../../world/attributes/values.ts'
import { geographyOf, holdingOf, withoutGeography, type Holding, type Province } from '../../world/province.ts'
import type { World } from '../../world/world.ts'
import { removeHolding, setHolding } from '../holdings/holdings.ts'
import { BY_RULING } from '../rulings/kind.ts'
import { byAttribute } from './fields.ts'
import type { Pair, Pairing } from '../../kernel/pairing.ts'

/** A province that names nothing else, so that it can be added before its ruler and its neighbours are. */
function bare(province: Province): Province {
  const unruled = Object.fromEntries(keysOfKind(PROVINCE_ATTRIBUTES, 'regent').map((key) => [key, null]))
  return { ...province, ...unruled, borders: [], sea: [], holdings: [], routes: [], enchantments: [] }
}

/** One that is to be removed is first made bare. */
function withRemoved({ pairs, removed }: Pairing<Province>): Pair<Province>[] {
  return [...pairs, ...removed.map((was) => ({ was, is: bare(was) }))]
}

export function addProvinces(world: World, { added }: Pairing<Province>): void {
  for (const province of added) world.announce({ type: 'province-added', province: bare(province) })
}

/** One event holds it all, so that no border is ever known on one side alone. */
export function redrawMap(world: World, pairing: Pairing<Province>): void {
  const provinces = withRemoved(pairing).flatMap(({ is, was = bare(is) }) =>
    isSame(geographyOf(was), geographyOf(is)) ? [] : geographyOf(is),
  )
  if (provinces.length > 0) world.announce({ type: 'map-redrawn', provinces })
}

export function amendProvince(world: World, { is, was = bare(is) }: Pair<Province>): void {
  const { id } = is
  const changes = changedFields(withoutGeography(was), withoutGeography(is))
  const { id: _id, holdings: _holdings, routes: _routes, enchantments = was.enchantments, ...fields } = changes
  const [change, rest] = byAttribute(PROVINCE_ATTRIBUTES, fields)
  if (rest) world.announce({ type: 'province-amended', in: id, change: rest })
  if (change) world.announce({ type: 'province-changed', in: id, change, reason: BY_RULING })
  for (const { spell } of lacking(was.enchantments, enchantments))
    world.announce({ type: 'enchantment-ended', in: id, spell, reason: BY_RULING })
  for (const enchantment of lacking(enchantments, was.enchantments))
    world.announce({ type: 'enchantment-laid', in: id, enchantment })
}

/** What grows comes first, so that a ley line whose source is only moved is never left unfed. */
export function amendHoldings(world: World, pairing: Pairing<Province>): void {
  const lands = withRemoved(pairing)
  const changed = lands.flatMap(({ is, was = bare(is) }) =>
    lacking<Holding>(is.holdings, was.holdings).map((holding) => ({ id: is.id, holding })),
  )
  for (const { id, holding } of changed.toSorted((a, b) => Math.sign(b.holding.level) - Math.sign(a.holding.level)))
    setHolding(world, id, holding, BY_RULING)
  for (const { is, was = bare(is) } of lands) {
    for (const holding of was.holdings.filter(({ regent, type }) => !holdingOf(is, regent, type)))
      removeHolding(world, is.id, holding, BY_RULING)
  }
}

/** Comes after the holdings, since a guild that is lost has closed its own routes. */
export function amendRoutes(world: World, { is, was = bare(is) }: Pair<Province>): void {
  for (const route of lacking(was.routes, is.routes)) {
    if (world.province(is.id).routes.some((open) => open.regent === route.regent && open.to === route.to))
      world.announce({ type: 'route-closed', in: is.id, route, reason: BY_RULING })
  }
  for (const route of lacking(is.routes, was.routes)) world.announce({ type: 'route-opened', in: is.id, route })
}
