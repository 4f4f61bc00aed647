import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { forbid, isRefusal, type Refusal } from '../../kernel/refusal.ts'
import { either } from '../../kernel/words.ts'
import { holdingName, holdingOf, type Holding, type HoldingType } from '../../world/province.ts'
import { Sight } from '../../world/sight.ts'
import { localRivals } from '../orders/candidates.ts'
import { holdingType, optional, ownBid, province, regent } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { removeHolding, setHolding } from './holdings.ts'

/** The rival's holding that an order means, as its regent sees it. */
export function rivalHolding(
  sight: Sight,
  id: ProvinceId,
  type: HoldingType,
  holder: RegentId | undefined,
): Holding | Refusal {
  const fitting = sight
    .province(id)
    .holdings.filter((held) => held.type === type && held.regent !== sight.me.id)
    .filter((held) => held.regent === (holder ?? held.regent))
  const [seen] = fitting
  if (!seen)
    return forbid(`You know of no such ${holdingName(sight.ruleset, type)} of a rival’s in ${sight.where(id)}.`)
  if (fitting.length > 1) {
    return forbid(`Say whose holding to contest: ${either(fitting.map((held) => sight.regent(held.regent).name))}.`)
  }
  return seen
}

export const contest = defineOrder({
  id: 'contest',
  title: 'Contest a holding',
  group: 'Land and holdings',
  takes: 'action',
  supplies: ['no-room'],
  figures: { rp: 1, target: 10 },
  fields: {
    in: province('Province'),
    type: holdingType('Holding'),
    regent: optional(regent('Whose', localRivals), 'the only rival’s'),
    rp: ownBid,
  },
  explain: ({ rp, target }) =>
    `For ${rp} RP and a check against ${target} plus its level, a rival’s holding is contested: it yields no regency or magic until he rules it again. One that is already contested, or of level 0, is destroyed. The ruler, and all with law or a holding of that type there, may bid.`,
  describe: (order, sight) =>
    `contest ${order.regent === undefined ? 'a rival' : sight.regent(order.regent).name}’s ${holdingName(sight.ruleset, order.type)} in ${sight.where(order.in)}`,
  stakes: (order) => ({ action: 'contest', provinces: [order.in], bidders: 'locals', type: order.type }),
  plan({ in: id, type, regent: holder, rp: bid }, sight, { rp, target }) {
    const seen = rivalHolding(sight, id, type, holder)
    if (isRefusal(seen)) return seen
    return {
      rp,
      check: { target: target + seen.level, bid },
      succeed({ world }) {
        const holding = holdingOf(world.province(id), seen.regent, type)
        if (!holding) return 'missed'
        const reason = `by the hand of ${sight.me.name}`
        if (holding.contested || holding.level === 0) removeHolding(world, id, holding, reason)
        else setHolding(world, id, { ...holding, contested: true }, reason)
      },
    }
  },
})
