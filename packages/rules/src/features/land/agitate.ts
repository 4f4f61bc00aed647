import { z } from 'zod'
import { goldText } from '../../kernel/gold.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { forbid } from '../../kernel/refusal.ts'
import { usableLevel } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import { field, optional, ownBid, province } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { loyaltyAfter, shiftLoyalty } from './loyalty.ts'

export const stepField = field('choice', 'Move loyalty', z.literal([1, -1]), {
  choices: () => [
    { value: 1, label: 'up' },
    { value: -1, label: 'down' },
  ],
})

export function stepOf(order: { readonly in: ProvinceId; readonly steps: number | undefined }, sight: Sight): number {
  return order.steps ?? (sight.province(order.in).ruler === sight.me.id ? 1 : -1)
}

export const agitate = defineOrder({
  id: 'agitate',
  title: 'Agitate',
  group: 'Land and holdings',
  takes: 'action',
  figures: { rp: 1, gb: 1, target: 10, greatMargin: 10 },
  fields: {
    in: province('Province'),
    steps: optional(stepField, 'up in your own land, and down elsewhere'),
    rp: ownBid,
  },
  explain: ({ rp, gb, target, greatMargin }) =>
    `Moves a province’s loyalty a step up or down, for ${rp} RP, ${goldText(gb)} GB and a check against ${target}, or two steps if the check is beaten by ${greatMargin}. Once a turn it is a free action for a priest with a temple there. The ruler, and all with law or a temple there, may bid.`,
  describe: (order, sight) => `stir up ${stepOf(order, sight) > 0 ? 'loyalty' : 'unrest'} in ${sight.where(order.in)}`,
  stakes: (order) => ({ action: 'agitate', provinces: [order.in], bidders: 'locals', type: 'temple' }),
  plan({ in: id, steps, rp: bid }, sight, { rp, gb, target, greatMargin }) {
    const land = sight.province(id)
    const step = stepOf({ in: id, steps }, sight)
    if (loyaltyAfter(land.loyalty, step) === land.loyalty)
      return forbid(`Loyalty in ${sight.where(id)} is already ${land.loyalty}.`)
    const preaches = sight.me.caster?.kind === 'divine' && usableLevel(land, sight.me.id, 'temple') !== undefined
    return {
      rp,
      gb,
      check: { target, bid },
      freeOnce: preaches ? 'agitate' : undefined,
      succeed({ world, margin }) {
        shiftLoyalty(world, id, margin >= greatMargin ? 2 * step : step, `through ${sight.me.name}’s agitation`)
      },
    }
  },
})
