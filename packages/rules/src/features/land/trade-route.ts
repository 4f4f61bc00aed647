import { goldText } from '../../kernel/gold.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { forbid, refuse } from '../../kernel/refusal.ts'
import { counted, spaced } from '../../kernel/words.ts'
import { distancesFrom, shortestPath, type Steps } from '../../world/geography.ts'
import { usableLevel } from '../../world/province.ts'
import { atLevel } from '../../world/ruleset/ruleset.ts'
import type { Sight } from '../../world/sight.ts'
import { withHolding } from '../orders/candidates.ts'
import { drafted, ownBid, province } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'

/** Goods go by sea from port to port, or by a road in every province on the way. */
function waysOf(sight: Sight): Steps[] {
  return [
    ({ sea }) => sea.map(({ to }) => to),
    ({ road, borders }) => (road ? borders.filter((id) => sight.province(id).road) : []),
  ]
}

function marketsFrom(sight: Sight, from: ProvinceId): ProvinceId[] {
  return waysOf(sight).flatMap((steps) => [...distancesFrom(sight.province, [from], Infinity, steps).keys()].slice(1))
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
  plan({ from, to, rp: bid }, sight, { rp, gb, target }) {
    const regent = sight.me.id
    const start = sight.province(from)
    const most = atLevel(sight.ruleset.routesPerProvince, start.level)
    if (usableLevel(start, regent, 'guild') === undefined)
      return refuse('no-holding', `You have no uncontested guild in ${sight.where(from)}.`)
    if (sight.province(to).terrain === start.terrain) {
      return forbid(`A route must lead to other terrain, and ${sight.where(to)} is ${spaced(start.terrain)} too.`)
    }
    if (start.routes.some((route) => route.regent === regent && route.to === to)) {
      return forbid(`You already have a route from ${sight.where(from)} to ${sight.where(to)}.`)
    }
    if (start.routes.length >= most)
      return refuse('no-room', `${sight.where(from)} can start only ${counted(most, 'trade route')}.`)
    if (!waysOf(sight).some((steps) => shortestPath(sight.province, from, to, steps)))
      return refuse('no-road', `No road or sea lane joins ${sight.where(from)} to ${sight.where(to)}.`)
    return {
      rp,
      gb,
      check: { target, bid },
      succeed({ world }) {
        world.announce({ type: 'route-opened', in: from, route: { regent, to } })
      },
    }
  },
})
