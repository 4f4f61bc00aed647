import { nounOf, titleOf, type HomebrewSpell, type WithHomebrew } from '../../world/homebrew/homebrew.ts'
import { describeEntry } from '../../world/homebrew/wording.ts'
import { applyEffects } from '../effects/apply.ts'
import { defineSpell, type Spell } from '../magic/spell.ts'
import { suppliedBy } from './actions.ts'

export function defineHomebrewSpell(rules: WithHomebrew, id: string, spell: HomebrewSpell): Spell {
  const { magic, level, caster, gb, rp, effects } = spell
  const title = titleOf(rules, 'spells', id)
  // As with any realm spell, the map shows what was done and not who did it.
  const reason = `through the spell “${nounOf(rules, 'spells', id)}”`
  return defineSpell({
    id,
    title,
    school: magic,
    supplies: suppliedBy(effects),
    figures: { level, caster },
    fields: {},
    explain: () => describeEntry(rules, 'spells', id),
    describe: (order, sight) => `cast “${title}” in ${sight.where(order.in)}`,
    plan: (order, { me }) => ({
      gb,
      rp,
      succeed({ world, place }) {
        applyEffects(world, { actor: me.id, in: order.in, name: title, reason, place }, effects)
      },
    }),
  })
}
