import { accessOf } from '../../features/ley/network.ts'
import type { Price } from '../../features/orders/kind.ts'
import { exactGold } from '../../kernel/gold.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import type { Order } from '../../world/order.ts'
import { isWizard } from '../../world/regent.ts'
import type { Sight } from '../../world/sight.ts'
import { Survey, weightOf } from './survey.ts'
import { websOf, type Foothold, type Web } from './webs.ts'

/** Two turns of actions, which is as far ahead as orders are taken. */
export const LONGEST_WAY = 6

/** Forgings and hook-ups, one action each, in the sequence in which to order them. */
export interface Way {
  readonly orders: readonly Order[]
  readonly price: Price
}

const NOTHING: Way = { orders: [], price: { rp: 0, gb: 0 } }

/** Each action that could link a web that has the power to one that lacks it. It may be forged from either. */
function* linksBetween(strong: Web, weak: Web): Generator<[Foothold, ProvinceId]> {
  for (const start of strong.footholds) for (const end of weak.taps) yield [start, end]
  for (const start of weak.outlets) for (const end of strong.taps) yield [start, end]
}

/**
 * The cheapest ways to an access of `level` in a province, from the sources that a wizard has. The first takes the
 * fewest actions, and each later one takes more and costs less. A line ends only at the goal, on his network or on a
 * shore: none is split in open country to save the price of a bend.
 */
export function waysToAccess(sight: Sight, province: ProvinceId, level: number): Way[] {
  if (!isWizard(sight.me)) return []
  if ((accessOf(sight).get(province) ?? 0) >= level) return [NOTHING]
  const survey = new Survey(sight)
  const shores = sight.provinceIds().flatMap((id) => survey.landingsFrom(sight.province(id)))
  const webAt = websOf(sight, [province, ...shores])
  const goal = webAt.get(province)
  const webs = new Set(webAt.values())
  if (!goal) return []

  const best = new Map([...webs].filter(({ access }) => access >= level).map((web) => [web, NOTHING]))
  const weightAt = (web: Web): number => weightOf(best.get(web)?.price ?? { rp: Infinity, gb: 0 })
  const ownWebs = new Set([goal, ...[...webs].filter(({ taps }) => taps.length > 1)])
  const passed = new Set([...ownWebs].flatMap(({ footholds }) => footholds.map((foothold) => foothold.in)))
  const floors = survey.floorsTo(
    [...ownWebs].filter((web) => !best.has(web)).flatMap(({ footholds }) => footholds.map((foothold) => foothold.in)),
  )

  /** One pass of Bellman–Ford. The goal comes first, so that its price bounds all the rest. */
  const oneActionFrom = (frontier: Map<Web, Way>): Map<Web, Way> => {
    const improved = new Map<Web, Way>()
    const nearestFirst = [...frontier].sort(([, a], [, b]) => weightOf(a.price) - weightOf(b.price))
    for (const weak of new Set([goal, ...webs])) {
      const floor = Math.min(...weak.footholds.map((foothold) => floors.get(foothold.in) ?? Infinity))
      const isMereShore = weak.access === 0 && !weak.taps.some((tap) => passed.has(tap))
      for (const [strong, { orders, price }] of floor < Infinity ? nearestFirst : []) {
        for (const [start, end] of linksBetween(strong, weak)) {
          const budget = Math.min(weightAt(weak), weightAt(goal) - floor) - weightOf(price)
          if (budget <= 0 || (isMereShore && !survey.gainsBySea(start.in, end))) continue
          const leg = survey.leg(start, end, budget)
          if (!leg) continue
          const total = { rp: price.rp + leg.price.rp, gb: exactGold(price.gb + leg.price.gb) }
          for (const found of [best, improved]) found.set(weak, { orders: [...orders, leg.order], price: total })
        }
      }
    }
    return improved
  }

  const ways: Way[] = []
  let frontier = new Map(best)
  for (let actions = 1; actions <= LONGEST_WAY; actions++) {
    frontier = oneActionFrom(frontier)
    const way = frontier.get(goal)
    if (way) ways.push(way)
  }
  return ways
}
