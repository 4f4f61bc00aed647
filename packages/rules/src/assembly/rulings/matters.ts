import { name as nameField } from '../../features/orders/fields.ts'
import { z } from 'zod'
import { editionOf } from '../../editions/registry.ts'
import { custom } from '../../features/court/custom.ts'
import { effectsField } from '../../features/effects/field.ts'
import { placeOfRuling } from '../../features/effects/ruled-dice.ts'
import { bonusesFor, secretBonusesFor } from '../../features/orders/bonuses.ts'
import { challengeOf } from '../../features/orders/checks.ts'
import { field, gold, number, optional, text, yesOrNo, type Choice, type Values } from '../../features/orders/fields.ts'
import type { Price } from '../../features/orders/kind.ts'
import { describePayment } from '../../features/regents/matters.ts'
import { anyRegent, defineRuling } from '../../features/rulings/kind.ts'
import { aided } from '../../kernel/dice/check.ts'
import { exactGold } from '../../kernel/gold.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { forbid, isRefusal, type Refusal } from '../../kernel/refusal.ts'
import { nameSchema } from '../../kernel/text.ts'
import type { Matter } from '../../world/domain.ts'
import type { Draft } from '../../world/order.ts'
import type { WorldState } from '../../world/state.ts'
import { World } from '../../world/world.ts'
import { meansOf, shortfall } from '../orders/means.ts'
import { ruleEffects } from './effects.ts'

const MOST_MODIFIERS = 20

const matterFields = { regent: anyRegent('Regent'), matter: field('choice', 'Matter', number('', 1).schema) }

function waitingMatters(state: WorldState, { regent }: Draft): Choice[] {
  return (
    state.domains.get(String(regent))?.matters.map(({ id, text }) => ({ value: id, label: text.slice(0, 80) })) ?? []
  )
}

function matterIn(world: World, { regent, matter }: Values<typeof matterFields>): Matter | Refusal {
  const waiting = world.domain(regent).matters.find(({ id }) => id === matter)
  return waiting ?? forbid(`${world.regent(regent).name} has no such matter waiting.`)
}

/** "+2 bribes, −1 storm". */
function modifiersIn(written: string): unknown[] {
  return written
    .split(/[,;]/)
    .filter((part) => part.trim() !== '')
    .map((part) => {
      const [, sign, size, label] = /^([+−-]?) ?(\d+)\b(.*)$/s.exec(part.trim()) ?? []
      return size === undefined
        ? part
        : { label: label?.trim() || 'the referee', amount: sign && sign !== '+' ? 0 - Number(size) : Number(size) }
    })
}

const modifierSchema = z.strictObject(
  { label: nameSchema, amount: z.int().min(-1000).max(1000) },
  { error: 'Begin each with its figure, as in “+2 bribes, −1 storm”' },
)
const modifiersSchema = z.preprocess(
  (value) => (typeof value === 'string' ? modifiersIn(value) : value),
  z.array(modifierSchema).max(MOST_MODIFIERS),
)

export const rollMatter = defineRuling({
  id: 'roll-matter',
  title: 'Roll for a waiting matter',
  fields: {
    ...matterFields,
    target: number('Target', 0, 1000),
    modifiers: optional(field('name', 'Modifiers', modifiersSchema), 'such as +2 bribes, −1 storm'),
  },
  offers: { matter: waitingMatters },
  apply(world, ruling) {
    const { regent, target, modifiers = [] } = ruling
    const matter = matterIn(world, ruling)
    if (isRefusal(matter)) return matter
    const sight = world.sight(regent)
    const attempt = { kind: custom, values: {} }
    const challenge = aided(challengeOf(editionOf(sight.ruleset).checks, sight, target), [
      ...modifiers,
      ...bonusesFor(sight, attempt),
      ...secretBonusesFor(world.state, regent, attempt),
    ])
    const check = world.check({ roller: regent, label: 'action', place: placeOfRuling(world, regent) }, challenge)
    world.confide({ type: 'matter-rolled', regent, matter: matter.id, check })
    return undefined
  },
})

/** Gives back what was paid above the price, or takes what is still owed. */
function settlePrice(
  world: World,
  regent: RegentId,
  paid: Price,
  { rp = paid.rp, gb = paid.gb }: Partial<Price>,
): Refusal | undefined {
  const owed = { rp: rp - paid.rp, gb: exactGold(gb - paid.gb) }
  if (shortfall(owed, meansOf(world.sight(regent))))
    return forbid(`${world.regent(regent).name} cannot pay ${describePayment(owed)} more.`)
  book(world, regent, 'The price of a plan', [
    { label: `Settled at ${describePayment({ rp, gb })}`, rp: -owed.rp, gb: -owed.gb },
  ])
  return undefined
}

export const settleMatter = defineRuling({
  id: 'settle-matter',
  title: 'Answer a waiting matter',
  fields: {
    ...matterFields,
    text: text('What comes of it'),
    rp: optional(number('Its price in RP', 0), 'what was paid'),
    gb: optional(gold('Its price in GB', 0), 'what was paid'),
    effects: optional(effectsField('Effects')),
    name: optional(nameField('The effects’ name'), 'The referee’s word'),
    secret: optional(yesOrNo('Keep them from the regent'), 'no'),
  },
  offers: { matter: waitingMatters },
  apply(world, ruling) {
    const { regent, effects, name = 'The referee’s word', secret } = ruling
    const matter = matterIn(world, ruling)
    if (isRefusal(matter)) return matter
    world.confide({ type: 'matter-settled', regent, matter: matter.id, text: ruling.text })
    return (
      settlePrice(world, regent, matter.paid ?? { rp: 0, gb: 0 }, ruling) ??
      (effects && ruleEffects(world, { regent, name, effects, secret }))
    )
  },
})
