import { goldText } from '../../kernel/gold.ts'
import { forbid, refuse } from '../../kernel/refusal.ts'
import { listed, spaced } from '../../kernel/words.ts'
import { isPresent } from '../../world/province.ts'
import { figuresOfTerrain } from '../../world/ruleset/ruleset.ts'
import { inLands } from '../orders/candidates.ts'
import { province, several } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { refuseIfInvaded } from './rule.ts'

export const build = defineOrder({
  id: 'build',
  title: 'Build a road',
  group: 'Land and holdings',
  takes: 'free action',
  supplies: ['no-road'],
  figures: {},
  fields: { in: several(province('Provinces', inLands)) },
  explain: (_, { terrain }) =>
    `Lays a road, which trade routes need, in provinces where you rule or have a holding. In GB it costs ${listed(Object.entries(terrain).map(([name, { road }]) => `${goldText(road)} in ${spaced(name)}`))}.`,
  describe: (order, sight) => `build a road in ${listed(order.in.map(sight.where))}`,
  plan(order, sight) {
    const provinces = order.in.map(sight.province)
    for (const land of provinces) {
      if (land.road) return forbid(`${land.name} already has a road.`)
      if (!isPresent(land, sight.me.id))
        return refuse('no-holding', `You neither rule ${land.name} nor have a holding there.`)
      const refusal = refuseIfInvaded(sight, land.id)
      if (refusal) return refusal
    }
    return {
      gb: provinces.reduce((sum, { terrain }) => sum + figuresOfTerrain(sight.ruleset, terrain).road, 0),
      succeed({ world }) {
        for (const id of order.in)
          world.announce({ type: 'province-changed', in: id, change: { road: true }, reason: '' })
      },
    }
  },
})
