import { field } from '../../features/orders/fields.ts'
import { BY_RULING, defineRuling } from '../../features/rulings/kind.ts'
import { forbid } from '../../kernel/refusal.ts'
import { isSame } from '../../kernel/same.ts'
import { homebrewPatchSchema } from '../../world/homebrew/patch.ts'
import { withHomebrew } from '../../world/homebrew/tables.ts'
import { describeMistakes, reviseHomebrew } from '../homebrew/revise.ts'
import { settingOf } from '../homebrew/uses.ts'

/** The homebrew editor sends it, and programs and scripts may. */
export const changeHomebrew = defineRuling({
  id: 'change-homebrew',
  title: 'Change the homebrew',
  fields: { homebrew: field('text', 'Homebrew', homebrewPatchSchema) },
  apply(world, ruling) {
    const { ruleset } = world.state
    const { homebrew, mistakes } = reviseHomebrew(settingOf(world.state), ruling.homebrew)
    if (!homebrew) return forbid(describeMistakes(mistakes))
    if (!isSame(homebrew, ruleset.homebrew))
      world.announce({ type: 'ruleset-changed', ruleset: withHomebrew(ruleset, homebrew), reason: BY_RULING })
    return undefined
  },
})
