import { investiture } from '../../features/court/investiture.ts'
import { takeVassal } from '../../features/court/take-vassal.ts'
import { defineSpell } from '../../features/magic/spell.ts'
import { regent } from '../../features/orders/fields.ts'
import type { OrderKind } from '../../features/orders/kind.ts'
import { checkWith, variantOf } from '../../features/orders/variant.ts'
import { refuseParty } from '../../features/regents/dealings.ts'
import { conquer, explainRevolt } from '../../features/war/conquer.ts'
import { goldText } from '../../kernel/gold.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { refuse, type Refusal } from '../../kernel/refusal.ts'
import type { Regent } from '../../world/regent.ts'
import type { Options } from '../../world/ruleset/options.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
import { Sight } from '../../world/sight.ts'
import { isOfClass } from './classes.ts'

/** Marks a regent for whom a priest has cast the spell in this turn. */
const CONSECRATED = 'investiture'
const PRIEST =
  'It needs a priest: one of the two regents, a vassal or the liege of yours, or any who casts Investiture for you in this turn.'

function refuseUnlessPriest(sight: Sight, other?: RegentId): Refusal | undefined {
  const { me, domain } = sight
  const isAtHand = ({ id, liege, dead }: Regent): boolean =>
    !dead && (liege === me.id || [me.id, me.liege, other].includes(id))
  const hasPriest = sight.regentIds().some((id) => isAtHand(sight.regent(id)) && isOfClass(sight.regent(id), 'priest'))
  if (hasPriest || domain.used.some(({ key }) => key === CONSECRATED)) return undefined
  return refuse('no-spell', `${PRIEST} If one will cast it in this round, make the order tentative.`)
}

export const AGREED_VASSALAGE =
  'Makes a blooded regent your vassal, if they give an order to accept in the same round. Your troops may cross each other’s land. A vassal pays what you agree on: sign a treaty with a tribute in RP.'

export function explainConquest({ rpPerLevel, target }: typeof conquer.figures, _: Ruleset, options: Options): string {
  return `Takes provinces that your army occupies, and an enemy’s holdings in them, for ${rpPerLevel} RP for each level taken and a check against ${target}.${explainRevolt(options)}`
}

export const investitureSpell = defineSpell({
  id: 'investiture',
  title: 'Investiture',
  school: 'divine',
  early: true,
  figures: { level: 1, caster: 1, gb: 1 },
  fields: { regent: regent('For') },
  explain: ({ gb }) =>
    `Serves another regent as the priest of their investitures for the rest of the turn, for ${goldText(gb)} GB. It takes effect before initiative. The investiture itself costs what it always does.`,
  describe: (order, sight) => `serve as the priest of ${sight.who(order.regent)}’s investiture`,
  plan: (order, sight, { gb }) =>
    refuseParty(sight, order.regent) ?? {
      gb,
      succeed: ({ world }) =>
        void world.confide({ type: 'allowance-used', regent: order.regent, key: CONSECRATED, amount: 1 }),
    },
})

export const INVESTITURES: readonly OrderKind[] = [
  // The spell has the id that this order has in other editions.
  variantOf(
    { ...investiture, id: 'invest' },
    {
      explain: (...given) => `${investiture.explain(...given)} ${PRIEST}`,
      terms: (_, { to }, sight) => ({ lack: refuseUnlessPriest(sight, to) }),
    },
  ),
  variantOf(takeVassal, {
    explain: () => `${AGREED_VASSALAGE} ${PRIEST}`,
    terms: (_, { vassal }, sight) => ({ lack: refuseUnlessPriest(sight, vassal) }),
  }),
  variantOf(conquer, {
    explain: (...given) => `${explainConquest(...given)} ${PRIEST}`,
    terms: (plan, _, sight, { target }) => ({ ...checkWith(plan, { target }), lack: refuseUnlessPriest(sight) }),
  }),
]
