import { goldText } from '../../kernel/gold.ts'
import { forbid, refuse } from '../../kernel/refusal.ts'
import { holdingName, holdingOf, roomFor } from '../../world/province.ts'
import { isWizard } from '../../world/regent.ts'
import { inLands } from '../orders/candidates.ts'
import { holdingType, ownBid, province } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { setHolding } from './holdings.ts'

export const ruleHolding = defineOrder({
  id: 'rule-holding',
  title: 'Rule a holding',
  group: 'Land and holdings',
  takes: 'action',
  supplies: ['no-access', 'no-holding'],
  figures: { gb: 1, rpPerLevel: 1, target: 10 },
  fields: { in: province('Province', inLands), type: holdingType('Holding'), rp: ownBid },
  explain: ({ gb, rpPerLevel, target }) =>
    `Raises a holding by one level, for ${goldText(gb)} GB, ${rpPerLevel} RP for each level that it will have, and a check against ${target}. The province must have a level of that type free. Ruling a contested holding ends the contest instead, and costs RP for its present level. The ruler, and all with law or a holding of that type there, may bid.`,
  describe: (order, sight) => `rule the ${holdingName(sight.ruleset, order.type)} in ${sight.where(order.in)}`,
  stakes: (order) => ({ action: 'rule-holding', provinces: [order.in], bidders: 'locals', type: order.type }),
  plan({ in: id, type, rp }, sight, { gb, rpPerLevel, target }) {
    const land = sight.province(id)
    const holding = holdingOf(land, sight.me.id, type)
    if (!holding) return refuse('no-holding', `You have no ${holdingName(sight.ruleset, type)} in ${sight.where(id)}.`)
    if (type === 'source' && !isWizard(sight.me)) return forbid('Only a blooded arcane caster can rule a source.')
    if (!holding.contested && roomFor(land, type) < 1) {
      return refuse('no-room', `${sight.where(id)} has no room for another level of ${type}.`)
    }
    const level = holding.contested ? holding.level : holding.level + 1
    return {
      gb,
      rp: level * rpPerLevel,
      check: { target, bid: rp },
      succeed({ world }) {
        setHolding(world, id, { ...holding, level, contested: false }, '')
      },
    }
  },
})
