import { goldText } from '../../../kernel/gold.ts'
import { book } from '../../../kernel/ledger.ts'
import { counted } from '../../../kernel/words.ts'
import { shiftLoyalty } from '../../land/loyalty.ts'
import { rpToSwayHarvest } from '../harvest.ts'
import { defineSpell } from '../spell.ts'

export const blessLand = defineSpell({
  id: 'bless-land',
  title: 'Bless Land',
  school: 'divine',
  figures: { level: 1, caster: 1, leastRp: 1, gb: 1, harvest: 1, loyalty: 1 },
  fields: {},
  explain: ({ leastRp, gb, harvest, loyalty }) =>
    `The province’s ruler and the caster each gain ${goldText(harvest)} GB at once, and its loyalty rises ${counted(loyalty, 'step')}. It costs ${goldText(gb)} GB, and RP equal to the province’s level less the temple’s, at least ${leastRp}.`,
  describe: (order, sight) => `bless the land of ${sight.where(order.in)}`,
  plan: ({ in: id }, sight, { leastRp, gb, harvest, loyalty }) => ({
    gb,
    rp: rpToSwayHarvest(sight, id, leastRp),
    succeed({ world }) {
      const { ruler } = world.province(id)
      const reason = `a blessed harvest in ${sight.where(id)}`
      book(world, sight.me.id, reason, [{ label: 'The temple’s share', gb: harvest }])
      if (ruler !== null) book(world, ruler, reason, [{ label: 'The ruler’s share', gb: harvest }])
      shiftLoyalty(world, id, loyalty, 'after a blessed harvest')
    },
  }),
})
