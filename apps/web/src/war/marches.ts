import { compareWhen, dateName, isRefusal, phaseName, type ProvinceId, type When } from '@leyline/rules/kernel'
import type { Draft } from '@leyline/rules/orders'
import { isFullWar } from '@leyline/rules/ruleset'
import {
  destinationsOf,
  previewRoute,
  routeFor,
  type DatedLeg,
  type Departure,
  type ArmyRoute,
  type RoutePreview,
} from '@leyline/rules/war'
import type { Sight } from '@leyline/rules/world'

/** What a march covers in one round. */
export interface MarchStage {
  readonly when: When
  readonly legs: readonly DatedLeg[]
  /** The provinces that it enters. */
  readonly steps: readonly ProvinceId[]
  /** "round 2", with its season if that is not the one under way. */
  readonly title: string
}

/** A route as its regent can expect it to go. */
export interface PlottedMarch extends Omit<RoutePreview, 'legs'> {
  readonly route: ArmyRoute
  readonly stages: readonly MarchStage[]
}

/** The answers of a form for `move-troops`, as far as they go. */
export type MarchDraft = Partial<Departure> & { readonly to?: ProvinceId | undefined }

/** Whether an order sets a route. In simple war a march is over in a round, and any form will do for it. */
export function setsRoute({ options }: Sight, order: Draft): boolean {
  return order.do === 'move-troops' && isFullWar(options)
}

export function marchAlong(sight: Sight, route: ArmyRoute, today = sight.now): PlottedMarch {
  const { legs: all, ...preview } = previewRoute(sight, route)
  const stages = all
    .filter(({ move }) => move === 1)
    .map(({ when }): MarchStage => {
      const legs = all.filter((leg) => compareWhen(leg.when, when) === 0)
      const title = (when.turn === today.turn ? phaseName : dateName)(when, sight.calendar)
      return { when, legs, steps: legs.flatMap(({ steps }) => steps), title }
    })
  return { ...preview, route, stages }
}

/** A stored order may name a province that the referee has since taken off the map. */
function departureOf(sight: Sight, { from, via = [], army, units }: MarchDraft): Departure | undefined {
  return from !== undefined && [from, ...via].every((id) => sight.hasProvince(id))
    ? { from, via, army, units }
    : undefined
}

/** Undefined while the order is unfinished, and if it would be refused. */
export function routeOf(sight: Sight, draft: MarchDraft): ArmyRoute | undefined {
  const departure = departureOf(sight, draft)
  const route =
    departure && draft.to !== undefined && sight.hasProvince(draft.to) && routeFor(sight, departure, draft.to)
  return route && !isRefusal(route) ? route : undefined
}

/** Wherever the units could be sent, however long it takes. */
export function rangeOf(sight: Sight, draft: MarchDraft): ProvinceId[] {
  const departure = departureOf(sight, draft)
  return departure ? destinationsOf(sight, departure) : []
}

/** Where the units can be by the end of their first round, unless an army stops them. */
export function reachOf(sight: Sight, draft: MarchDraft): ProvinceId[] {
  const { moves } = sight.ruleset.war
  const departure = departureOf(sight, draft)
  // The search counts fractions of a move, and an army loses those.
  return (departure ? destinationsOf(sight, departure, moves) : []).filter((to) => {
    const route = routeOf(sight, { ...draft, to })
    const preview = route && previewRoute(sight, route)
    return preview?.halt === null && preview.legs.length <= moves
  })
}

/** "Arrives in round 2, in war move 3". */
export function describeArrival({ stages, halt }: PlottedMarch): string {
  const last = stages.at(-1)
  const date = last && `in ${last.title}, in war move ${last.legs.length}`
  if (halt === null) return date ? `Arrives ${date}` : 'Has no troops left to march'
  return date ? `Halts ${halt} ${date}` : `Stands still ${halt}`
}
