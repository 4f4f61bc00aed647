import { goldText } from '../../../kernel/gold.ts'
import { forbid } from '../../../kernel/refusal.ts'
import { applyEffects } from '../../effects/apply.ts'
import { defineSpell } from '../spell.ts'

export const deathPlague = defineSpell({
  id: 'death-plague',
  title: 'Death Plague',
  school: 'arcane',
  figures: { level: 5, caster: 5, rpPerLevel: 1, gb: 2 },
  fields: {},
  explain: ({ rpPerLevel, gb }) =>
    `A province loses a level, and its largest law, temple and guild shrink if they must. It costs ${goldText(gb)} GB, and ${rpPerLevel} RP for each level that the province had.`,
  describe: (order, sight) => `loose a plague on ${sight.where(order.in)}`,
  plan({ in: id }, sight, { rpPerLevel, gb }) {
    const { level } = sight.province(id)
    if (level === 0) return forbid(`Too few live in ${sight.where(id)} for a plague to take hold.`)
    return {
      gb,
      rp: rpPerLevel * level,
      succeed({ world, place }) {
        const cause = { actor: sight.me.id, in: id, name: 'Death Plague', reason: 'in a plague', place }
        applyEffects(world, cause, [{ level: -1 }])
      },
    }
  },
})
