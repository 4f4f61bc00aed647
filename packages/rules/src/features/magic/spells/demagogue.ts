import { goldText } from '../../../kernel/gold.ts'
import { forbid } from '../../../kernel/refusal.ts'
import { counted } from '../../../kernel/words.ts'
import { applyEffects } from '../../effects/apply.ts'
import { loyaltyAfter } from '../../land/loyalty.ts'
import { number } from '../../orders/fields.ts'
import { defineSpell } from '../spell.ts'

export const demagogue = defineSpell({
  id: 'demagogue',
  title: 'Demagogue',
  school: 'arcane',
  figures: { level: 3, caster: 3, rpPerStep: 5, gb: 1 },
  fields: { steps: number('Steps of loyalty, up or down', -3, 3) },
  explain: ({ rpPerStep, gb }) =>
    `Moves a province’s loyalty up or down, for ${goldText(gb)} GB and ${rpPerStep} RP a step.`,
  describe: ({ in: id, steps }, sight) =>
    `${steps < 0 ? 'lower' : 'raise'} loyalty in ${sight.where(id)} by ${counted(Math.abs(steps), 'step')}`,
  plan({ in: id, steps }, sight, { rpPerStep, gb }) {
    const { loyalty } = sight.province(id)
    if (steps === 0) return forbid('Say how many steps, up or down.')
    return {
      caution:
        loyaltyAfter(loyalty, steps) === loyalty ? `Loyalty in ${sight.where(id)} is already ${loyalty}.` : undefined,
      gb,
      rp: rpPerStep * Math.abs(steps),
      succeed({ world, place }) {
        const reason = 'as a strange mood takes the people'
        applyEffects(world, { actor: sight.me.id, in: id, name: 'Demagogue', reason, place }, [{ loyalty: steps }])
      },
    }
  },
})
