import { capitalised } from '../../kernel/words.ts'
import { standingIn } from '../../world/domain.ts'
import { holdingOf, type HoldingType, type Province } from '../../world/province.ts'
import { atLevel } from '../../world/ruleset/ruleset.ts'
import { Sight } from '../../world/sight.ts'
import { isBlockaded } from '../land/trade-route.ts'
import type { Revenue } from './gold.ts'

/** The provinces whose people pay a regent: those that they rule or occupy, and that are not in revolt. */
export function payingLands(sight: Sight): Province[] {
  return [...sight.realm(), ...sight.conquests()].filter(
    ({ occupier, ruler, loyalty }) => (occupier ?? ruler) === sight.me.id && loyalty !== 'rebellious',
  )
}

/** Taxes, by the dice of their rate. */
export function taxRevenues(sight: Sight): Revenue[] {
  return payingLands(sight).map((land) => {
    const rate = standingIn(sight.domain.taxes, land.id)
    return {
      label: `${capitalised(rate)} tax in ${land.name}`,
      land,
      from: 'province',
      level: land.level,
      gb: atLevel(sight.ruleset.tax[rate], land.level),
      isLevy: land.occupier !== null && rate !== 'none',
    }
  })
}

export function holdingRevenues<T extends HoldingType>(
  sight: Sight,
  types: readonly T[],
  gbOf: (level: number, land: Province, type: T) => Revenue['gb'],
): Revenue[] {
  return sight.lands().flatMap((land) =>
    types.flatMap((type) => {
      const level = holdingOf(land, sight.me.id, type)?.level
      if (level === undefined || land.loyalty === 'rebellious') return []
      return { label: `${capitalised(type)} in ${land.name}`, land, from: type, level, gb: gbOf(level, land, type) }
    }),
  )
}

/** Guilds and temples, by the dice of the table. */
export function rolledHoldingRevenues(sight: Sight): Revenue[] {
  return holdingRevenues(sight, ['guild', 'temple'], (level, land) =>
    atLevel(atLevel(sight.ruleset.holdingIncome, land.level), level),
  )
}

/** Each of a regent's trade routes that no blockade stops, as the provinces at its two ends. */
export function routesOf(sight: Sight): [start: Province, end: Province][] {
  return sight
    .lands()
    .flatMap((land) =>
      land.routes
        .filter(({ regent }) => regent === sight.me.id)
        .map(({ to }): [Province, Province] => [land, sight.province(to)]),
    )
    .filter(([start, end]) => !isBlockaded(sight, start, end))
}

/** Trade routes, at the mean of their ends' levels. Where there are ports off the map, of level 0, a route to them ends where it starts. */
export function routeRevenues(sight: Sight, hasFarPorts = false): (Revenue & { readonly gb: number })[] {
  return routesOf(sight).map(([land, end]) => {
    const isOverseas = hasFarPorts && end.id === land.id
    return {
      label: `Trade from ${land.name} to ${isOverseas ? 'ports overseas' : end.name}`,
      land,
      from: 'route',
      level: land.level,
      gb: Math.floor((land.level + (isOverseas ? 0 : end.level)) / 2),
    }
  })
}
