import { goldText } from '../../../kernel/gold.ts'
import { forbid } from '../../../kernel/refusal.ts'
import { number, optional } from '../../orders/fields.ts'
import { defineSpell } from '../spell.ts'

export const stronghold = defineSpell({
  id: 'stronghold',
  title: 'Stronghold',
  school: 'arcane',
  figures: { level: 7, caster: 5, rpPerLevel: 6, gb: 10, highestCastle: 10 },
  fields: { levels: optional(number('Levels to raise', 1, 100), '1') },
  explain: ({ rpPerLevel, gb, highestCastle }) =>
    `Raises a castle at once, or adds to one, up to level ${highestCastle}, for ${goldText(gb)} GB and ${rpPerLevel} RP a level. It serves whoever rules the province.`,
  describe: (order, sight) => `raise a stronghold in ${sight.where(order.in)}`,
  plan({ in: id, levels = 1 }, sight, { rpPerLevel, gb, highestCastle }) {
    const land = sight.province(id)
    const castle = land.castle + levels
    if (land.occupier !== null) return forbid(`${sight.where(id)} is occupied, and nobody could man the walls.`)
    if (castle > highestCastle) return forbid(`A castle can rise no higher than level ${highestCastle}.`)
    return {
      gb,
      rp: rpPerLevel * levels,
      succeed({ world }) {
        world.announce({ type: 'province-changed', in: id, change: { castle }, reason: 'overnight' })
      },
    }
  },
})
