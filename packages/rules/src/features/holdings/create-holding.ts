import { goldText } from '../../kernel/gold.ts'
import { forbid } from '../../kernel/refusal.ts'
import { holdingName, holdingOf } from '../../world/province.ts'
import { isWizard } from '../../world/regent.ts'
import { holdingType, ownBid, province } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { newHolding, setHolding } from './holdings.ts'

export const createHolding = defineOrder({
  id: 'create-holding',
  title: 'Create a holding',
  group: 'Land and holdings',
  takes: 'action',
  supplies: ['no-holding'],
  figures: { gb: 1, target: 10 },
  fields: { in: province('Province'), type: holdingType('Holding'), rp: ownBid },
  explain: ({ gb, target }) =>
    `Founds a level 0 holding in any province, for ${goldText(gb)} GB and a check against ${target}. Only a blooded arcane caster can found a source. The ruler, and all with law or a holding of that type there, may bid.`,
  describe: (order, sight) => `create a ${holdingName(sight.ruleset, order.type)} in ${sight.where(order.in)}`,
  stakes: (order) => ({ action: 'create-holding', provinces: [order.in], bidders: 'locals', type: order.type }),
  plan({ in: id, type, rp }, sight, { gb, target }) {
    const { me } = sight
    if (type === 'source' && !isWizard(me)) return forbid('Only a blooded arcane caster can hold a source.')
    if (holdingOf(sight.province(id), me.id, type))
      return forbid(`You already have a ${holdingName(sight.ruleset, type)} in ${sight.where(id)}.`)
    return {
      gb,
      check: { target, bid: rp },
      succeed({ world }) {
        setHolding(world, id, newHolding(type, me.id), 'newly founded')
      },
    }
  },
})
