import { goldText } from '../../../kernel/gold.ts'
import { forbid } from '../../../kernel/refusal.ts'
import { updateOccupations } from '../../land/occupation.ts'
import { number, optional } from '../../orders/fields.ts'
import { defineSpell } from '../spell.ts'

export const raze = defineSpell({
  id: 'raze',
  title: 'Raze',
  school: 'arcane',
  figures: { level: 5, caster: 7, rpPerLevel: 10, gbPerLevel: 2 },
  fields: { levels: optional(number('Levels to throw down', 1, 100), '1') },
  explain: ({ rpPerLevel, gbPerLevel }) =>
    `Lowers a castle, for ${rpPerLevel} RP and ${goldText(gbPerLevel)} GB a level.`,
  describe: (order, sight) => `raze the castle of ${sight.where(order.in)}`,
  plan({ in: id, levels = 1 }, sight, { rpPerLevel, gbPerLevel }) {
    const { castle } = sight.province(id)
    if (castle < levels)
      return forbid(
        castle === 0
          ? `${sight.where(id)} has no castle.`
          : `The castle of ${sight.where(id)} is only of level ${castle}.`,
      )
    return {
      gb: gbPerLevel * levels,
      rp: rpPerLevel * levels,
      succeed({ world }) {
        world.announce({
          type: 'province-changed',
          in: id,
          change: { castle: castle - levels },
          reason: 'as the earth shakes',
        })
        updateOccupations(world)
      },
    }
  },
})
