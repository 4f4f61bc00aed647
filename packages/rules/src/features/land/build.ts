import { goldText } from '../../kernel/gold.ts'
import { forbid, refuse, type Refusal } from '../../kernel/refusal.ts'
import { listed, spaced } from '../../kernel/words.ts'
import { isPresent, type Province } from '../../world/province.ts'
import { isFullWar } from '../../world/ruleset/options.ts'
import { figuresOfTerrain } from '../../world/ruleset/ruleset.ts'
import type { Sight } from '../../world/sight.ts'
import { inLands } from '../orders/candidates.ts'
import { inFullWar, oneOf, optional, province, several } from '../orders/fields.ts'
import { defineOrder, type Plan } from '../orders/kind.ts'
import { refuseSeaport } from './ports.ts'
import { refuseIfInvaded } from './rule.ts'

function planSeaports(sight: Sight, provinces: readonly Province[]): Plan | Refusal {
  return (
    provinces.map((land) => refuseSeaport(sight, land)).find(Boolean) ?? {
      gb: provinces.length * sight.ruleset.war.seaportGb,
      succeed({ world }) {
        for (const { id } of provinces)
          world.announce({ type: 'province-changed', in: id, change: { seaport: true }, reason: '' })
      },
    }
  )
}

export const build = defineOrder({
  id: 'build',
  title: 'Build',
  group: 'Land and holdings',
  takes: 'free action',
  supplies: ['no-road'],
  figures: {},
  fields: {
    in: several(province('Provinces', inLands)),
    type: inFullWar(optional(oneOf('What to build', ['road', 'seaport']), 'a road')),
  },
  explain: (_, { terrain, war }, options) =>
    `Lays a road, which trade routes need, in provinces where you rule or have a holding. In GB it costs ${listed(Object.entries(terrain).map(([name, { road }]) => `${goldText(road)} in ${spaced(name)}`))}.${isFullWar(options) ? ` On a coast that you rule you may build a seaport instead, for ${goldText(war.seaportGb)} GB, where ships can be mustered.` : ''}`,
  describe: (order, sight) => `build a ${order.type ?? 'road'} in ${listed(order.in.map(sight.where))}`,
  plan(order, sight) {
    const provinces = order.in.map(sight.province)
    if (order.type === 'seaport') return planSeaports(sight, provinces)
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
