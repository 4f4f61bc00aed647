import { goldText } from '../../kernel/gold.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { forbid, refuse, type Refusal } from '../../kernel/refusal.ts'
import { counted, spaced } from '../../kernel/words.ts'
import { distancesFrom, shortestPath, type Steps } from '../../world/geography.ts'
import { usableLevel, type Province } from '../../world/province.ts'
import { atLevel } from '../../world/ruleset/ruleset.ts'
import type { Sight } from '../../world/sight.ts'
import { withHolding } from '../orders/candidates.ts'
import { drafted, ownBid, province } from '../orders/fields.ts'
import { defineOrder, type Plan } from '../orders/kind.ts'

function byRoad(sight: Sight): Steps {
  return ({ road, borders }) => (road ? borders.filter((id) => sight.province(id).road) : [])
}

/** Goods go by sea from port to port, or by a road in every province on the way. */
function waysOf(sight: Sight): Steps[] {
  return [({ sea }) => sea.map(({ to }) => to), byRoad(sight)]
}

/** Whether a blockade at either end stops a route. One that a road serves goes on by land. */
export function isBlockaded(sight: Sight, start: Province, end: Province): boolean {
  if (start.blockader === null && end.blockader === null) return false
  return start.id === end.id || !shortestPath(sight.province, start.id, end.id, byRoad(sight))
}

export function marketsFrom(sight: Sight, from: ProvinceId): ProvinceId[] {
  return waysOf(sight).flatMap((steps) => [...distancesFrom(sight.province, [from], Infinity, steps).keys()].slice(1))
}

/** Why a regent's guild cannot trade with a market, however the goods would get there. */
export function refuseRoute(sight: Sight, from: ProvinceId, to: ProvinceId, isOverseas = false): Refusal | undefined {
  const start = sight.province(from)
  if (usableLevel(start, sight.me.id, 'guild') === undefined)
    return refuse('no-holding', `You have no uncontested guild in ${start.name}.`)
  if (!isOverseas && sight.province(to).terrain === start.terrain)
    return forbid(`A route must lead to other terrain, and ${sight.where(to)} is ${spaced(start.terrain)} too.`)
  return start.routes.some((route) => route.regent === sight.me.id && route.to === to)
    ? forbid(`You already have a route from ${start.name} to ${isOverseas ? 'ports overseas' : sight.where(to)}.`)
    : undefined
}

export function refuseCrowding(sight: Sight, from: ProvinceId): Refusal | undefined {
  const { name, level, routes } = sight.province(from)
  const most = atLevel(sight.ruleset.routesPerProvince, level)
  return routes.length < most ? undefined : refuse('no-room', `${name} can start only ${counted(most, 'trade route')}.`)
}

export function refuseWay(sight: Sight, from: ProvinceId, to: ProvinceId): Refusal | undefined {
  if (waysOf(sight).some((steps) => shortestPath(sight.province, from, to, steps))) return undefined
  return refuse('no-road', `No road or sea lane joins ${sight.where(from)} to ${sight.where(to)}.`)
}

export function openRoute({ me }: Sight, from: ProvinceId, to: ProvinceId): Plan['succeed'] {
  return ({ world }) => void world.announce({ type: 'route-opened', in: from, route: { regent: me.id, to } })
}

export const tradeRoute = defineOrder({
  id: 'trade-route',
  title: 'Open a trade route',
  group: 'Treasury',
  takes: 'action',
  figures: { rp: 1, gb: 1, target: 10 },
  fields: {
    from: province('From your guild in', withHolding('guild')),
    to: province('To', (sight, draft) => drafted(sight, draft, 'from').flatMap((from) => marketsFrom(sight, from))),
    rp: ownBid,
  },
  explain: ({ rp, gb, target }, { routesPerProvince }) =>
    `Opens a route from a guild of yours to a province of other terrain, by road or by sea, for ${rp} RP, ${goldText(gb)} GB and a check against ${target}. Each turn it yields the mean of the two provinces’ levels, rounded down. By its level from 0, a province can start ${routesPerProvince.join(', ')} routes.`,
  describe: ({ from, to }, sight) => `open a trade route from ${sight.where(from)} to ${sight.where(to)}`,
  plan: ({ from, to, rp: bid }, sight, { rp, gb, target }) =>
    refuseRoute(sight, from, to) ??
    refuseCrowding(sight, from) ??
    refuseWay(sight, from, to) ?? {
      rp,
      gb,
      check: { target, bid },
      succeed: openRoute(sight, from, to),
    },
})
