import { goldText } from '../../kernel/gold.ts'
import { forbid } from '../../kernel/refusal.ts'
import { spaced } from '../../kernel/words.ts'
import { figuresOfTerrain } from '../../world/ruleset/ruleset.ts'
import { inRealm } from '../orders/candidates.ts'
import { ownBid, province } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { growProvince } from './level.ts'
import { refuseUnlessMaster } from './rule.ts'

export const ruleProvince = defineOrder({
  id: 'rule-province',
  title: 'Rule a province',
  group: 'Land and holdings',
  takes: 'action',
  supplies: ['no-room'],
  figures: { gbPerLevel: 1, rpPerLevel: 1, target: 10 },
  fields: { in: province('Province', inRealm), rp: ownBid },
  explain: ({ gbPerLevel, rpPerLevel, target }) =>
    `Raises a province by one level, up to what its terrain bears, for ${goldText(gbPerLevel)} GB and ${rpPerLevel} RP for each level that it will have, and a check against ${target} plus its present level. You raise only one province a turn. Its magic falls by one, unless its ruler is an elf, and the largest source shrinks if it must. All with law there may bid.`,
  describe: (order, sight) => `rule the province of ${sight.where(order.in)}`,
  stakes: (order) => ({ action: 'rule-province', provinces: [order.in], bidders: 'locals' }),
  plan({ in: id, rp }, sight, { gbPerLevel, rpPerLevel, target }) {
    const { level, terrain } = sight.province(id)
    const key = 'rule-province'
    const refusal = refuseUnlessMaster(sight, id)
    if (refusal) return refusal
    if (level >= figuresOfTerrain(sight.ruleset, terrain).highestLevel) {
      return forbid(`${sight.where(id)} is as populous as ${spaced(terrain)} can be.`)
    }
    if (sight.domain.used.some((use) => use.key === key)) return forbid('You have already raised a province this turn.')
    return {
      gb: (level + 1) * gbPerLevel,
      rp: (level + 1) * rpPerLevel,
      check: { target: target + level, bid: rp },
      succeed({ world }) {
        world.confide({ type: 'allowance-used', regent: sight.me.id, key, amount: 1 })
        growProvince(world, id, `under the rule of ${sight.me.name}`)
      },
    }
  },
})
