import { sightBefore } from '@leyline/rules/planning'
import { Sight, type WorldState } from '@leyline/rules/world'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { marchAlong, routeOf, setsRoute, type PlottedMarch, type MarchDraft } from './marches.ts'

function underWay(state: WorldState): PlottedMarch[] {
  return [...state.domains.values()].flatMap(({ regent, routes }) =>
    routes.map((route) => marchAlong(new Sight(state, regent), route)),
  )
}

/** The order that is being changed is left to its form. */
function ordered({ book }: Campaign, sight: Sight): PlottedMarch[] {
  const { orders, ...date } = book.page
  const edited = book.writing && book.slot.depth === 0 ? book.slot.index : undefined
  const marching = [...orders.entries()].filter(([index, order]) => index !== edited && setsRoute(sight, order))
  const opening = marching.length > 0 ? book.openingOf(sight, date) : sight
  return marching.flatMap(([index, order]) => {
    const foreseen = sightBefore(opening, orders, index)
    const route = routeOf(foreseen, order as MarchDraft)
    return route ? marchAlong(foreseen, route, sight.now) : []
  })
}

/** The routes of the open page of orders, and those under way in every known domain that no new order replaces. */
export function marchesShown(campaign: Campaign): PlottedMarch[] {
  const { state, sight, picking } = campaign
  const fresh = sight ? ordered(campaign, sight) : []
  const replaced = new Set([...fresh, picking?.march].flatMap((march) => march?.route.units ?? []))
  return [...underWay(state).filter(({ route }) => route.units.some((id) => !replaced.has(id))), ...fresh]
}
