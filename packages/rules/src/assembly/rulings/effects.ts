import { applyEffects } from '../../features/effects/apply.ts'
import { effectsField } from '../../features/effects/field.ts'
import { effectsOn, endEffect } from '../../features/effects/lasting.ts'
import { placeOfRuling } from '../../features/effects/ruled-dice.ts'
import { name, optional, pick, province, yesOrNo } from '../../features/orders/fields.ts'
import { anyRegent, BY_RULING, defineRuling, offered } from '../../features/rulings/kind.ts'
import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import type { Effect } from '../../world/homebrew/effect.ts'
import type { World } from '../../world/world.ts'
import { mistakesInEffects, mistakeText } from '../homebrew/faults.ts'

export interface RuledEffects {
  readonly regent: RegentId
  readonly name: string
  readonly effects: readonly Effect[]
  readonly in?: ProvinceId | undefined
  readonly secret?: boolean | undefined
}

/** Checks the effects that a referee has written, and makes them fall. */
export function ruleEffects(world: World, ruled: RuledEffects): Refusal | undefined {
  const { regent, name, in: site = null, secret = false } = ruled
  // A bonus counts everywhere unless it is told where, and a ruling that has a province is about that province.
  const effects = ruled.effects.map((effect) => ('bonus' in effect && site !== null ? { in: site, ...effect } : effect))
  const [mistake] = mistakesInEffects(world.state, effects, site !== null)
  if (mistake) return forbid(mistakeText({ ...mistake, path: ['effects', ...mistake.path] }))
  if (world.regent(regent).dead) return forbid(`${world.regent(regent).name} is dead.`)
  // Counting a secret ruling would tell its regent of it.
  const place = secret ? `secret/${name}/${world.state.secretEffects.length}` : placeOfRuling(world, regent)
  applyEffects(world, { actor: regent, in: site, name, reason: BY_RULING, place, secret }, effects)
  return undefined
}

export const addEffect = defineRuling({
  id: 'add-effect',
  title: 'Add an effect',
  fields: {
    regent: anyRegent('Regent'),
    name: name('Its name, for odds and ledgers'),
    effects: effectsField('Effects'),
    in: optional(province('In'), 'no one province'),
    secret: optional(yesOrNo('Keep it from the regent'), 'no'),
  },
  remark: ({ secret }) =>
    secret === true
      ? 'The regent sees nothing in the odds, and “something unexplained” once it touches a roll or the ledger. A reason is still read by those whom you choose.'
      : undefined,
  apply: ruleEffects,
})

export const endEffectRuling = defineRuling({
  id: 'end-effect',
  title: 'End a lasting effect',
  fields: { regent: anyRegent('Regent'), name: pick('Effect', () => []) },
  offers: { name: (state, { regent }) => offered(effectsOn(state, String(regent)).map(({ effect }) => effect.name)) },
  apply(world, { regent, name }) {
    const ended = effectsOn(world.state, regent).filter(({ effect }) => effect.name === name)
    if (ended.length === 0) return forbid(`${world.regent(regent).name} is under no effect called “${name}”.`)
    for (const laid of ended) endEffect(world, laid, BY_RULING)
    return undefined
  },
})
