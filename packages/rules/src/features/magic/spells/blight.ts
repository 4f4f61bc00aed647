import { goldText } from '../../../kernel/gold.ts'
import { counted } from '../../../kernel/words.ts'
import { shiftLoyalty } from '../../land/loyalty.ts'
import { takeGold } from '../../treasury/losses.ts'
import { rpToSwayHarvest } from '../harvest.ts'
import { defineSpell } from '../spell.ts'

export const blight = defineSpell({
  id: 'blight',
  title: 'Blight',
  school: 'divine',
  figures: { level: 3, caster: 3, leastRp: 1, gb: 2, harvest: 1, loyalty: 1 },
  fields: {},
  explain: ({ leastRp, gb, harvest, loyalty }) =>
    `The province’s ruler loses ${goldText(harvest)} GB at once, and its loyalty falls ${counted(loyalty, 'step')}. It costs ${goldText(gb)} GB, and RP equal to the province’s level less the temple’s, at least ${leastRp}.`,
  describe: (order, sight) => `blight the land of ${sight.where(order.in)}`,
  plan: ({ in: id }, sight, { leastRp, gb, harvest, loyalty }) => ({
    gb,
    rp: rpToSwayHarvest(sight, id, leastRp),
    succeed({ world }) {
      const { ruler } = world.province(id)
      if (ruler !== null) takeGold(world, ruler, harvest, `a blighted harvest in ${sight.where(id)}`)
      shiftLoyalty(world, id, -loyalty, 'after a blighted harvest')
    },
  }),
})
