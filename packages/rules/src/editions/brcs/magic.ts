import { provincesCrossed } from '../../features/ley/network.ts'
import { forgeLeyLine } from '../../features/ley/orders/forge.ts'
import { hookUp } from '../../features/ley/orders/hook-up.ts'
import { armyOwner, armyUnit } from '../../features/magic/armies-in-sight.ts'
import { SPELLS } from '../../features/magic/spell-book.ts'
import { defineSpell, reachOf, type Spell } from '../../features/magic/spell.ts'
import { alchemy } from '../../features/magic/spells/alchemy.ts'
import { optional, several, type Values } from '../../features/orders/fields.ts'
import type { OrderKind, Plan, Price } from '../../features/orders/kind.ts'
import { variantOf, withVariants } from '../../features/orders/variant.ts'
import { chooseUnits } from '../../features/war/chosen-units.ts'
import { endAfterTurns } from '../../kernel/calendar.ts'
import { goldText } from '../../kernel/gold.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { forbid, isRefusal, refuse, type Refusal } from '../../kernel/refusal.ts'
import { counted } from '../../kernel/words.ts'
import { unitsIn } from '../../world/armies.ts'
import { isWizard } from '../../world/regent.ts'
import { Sight } from '../../world/sight.ts'
import type { Charm } from '../../world/unit.ts'
import { SHARED_SPELLS } from '../2e/spells.ts'
import { formulasOf } from './figures.ts'

const transmute = defineSpell({
  ...alchemy.definition,
  explain: (...given) => `${alchemy.definition.explain(...given)} It makes no more bars than the source has levels.`,
  plan(order, sight, figures) {
    const most = reachOf(sight, 'arcane').get(order.in) ?? 0
    if (order.gb > most)
      return refuse('no-access', `Your magic in ${sight.where(order.in)} can make ${most} GB at most.`)
    return alchemy.definition.plan(order, sight, figures)
  },
})

const anyone = (): boolean => true
const charmed = {
  regent: optional(armyOwner(anyone), 'your own'),
  units: optional(several(armyUnit('Units', anyone)), 'all that are there'),
}

/** Lays a charm on units in the province of casting, at a price for each. */
function planCharm(
  order: Values<typeof charmed> & { readonly in: ProvinceId },
  sight: Sight,
  { turns, ...effect }: Omit<Charm, 'until'> & { readonly turns: number },
  priceOf: (count: number) => Price | Refusal,
): Plan | Refusal {
  const regent = order.regent ?? sight.me.id
  const units = chooseUnits(unitsIn(sight.regent(regent), order.in), order.units, sight.province(order.in))
  if (isRefusal(units)) return units
  const price = priceOf(units.length)
  if (isRefusal(price)) return price
  const charm = { ...effect, until: endAfterTurns(sight.now, turns) }
  return {
    ...price,
    succeed({ world }) {
      for (const { id, charms = [] } of units) {
        const change = { charms: [...charms.filter(({ spell }) => spell !== charm.spell), charm] }
        world.tellOfUnits({ type: 'units-changed', regent, units: [id], change })
      }
    },
  }
}

const ATTACK = 'The enemy’s rolls in battle fall by the mean of it over your army.'

const battleArmor = defineSpell({
  id: 'battle-armor',
  title: 'Battle Armor',
  school: 'arcane',
  figures: { level: 4, caster: 7, rp: 4, gb: 2, guard: 2, turns: 1 },
  fields: charmed,
  explain: ({ rp, gb, guard, turns }) =>
    `One unit in the province adds ${guard} to its rolls in battle for ${counted(turns, 'turn')}, for ${goldText(gb)} GB and ${rp} RP.`,
  describe: (order, sight) => `shield a unit in ${sight.where(order.in)}`,
  plan: (order, sight, { rp, gb, guard, turns }) =>
    planCharm(order, sight, { spell: 'battle-armor', attack: 0, guard, turns }, (count) =>
      count === 1 ? { rp, gb } : forbid('Battle Armor shields one unit. Say which.'),
    ),
})

const battleArms = defineSpell({
  id: 'battle-arms',
  title: 'Battle Arms',
  school: 'arcane',
  figures: { level: 2, caster: 1, rpPerUnit: 1, gbPerUnit: 1, attack: 1, turns: 1 },
  fields: charmed,
  explain: ({ rpPerUnit, gbPerUnit, attack, turns }) =>
    `Units in the province gain ${attack} in attack for ${counted(turns, 'turn')}, for ${goldText(gbPerUnit)} GB and ${rpPerUnit} RP each. ${ATTACK}`,
  describe: (order, sight) => `enchant the arms of troops in ${sight.where(order.in)}`,
  plan: (order, sight, { rpPerUnit, gbPerUnit, attack, turns }) =>
    planCharm(order, sight, { spell: 'battle-arms', attack, guard: 0, turns }, (count) => ({
      rp: count * rpPerUnit,
      gb: count * gbPerUnit,
    })),
})

const battleFury = defineSpell({
  id: 'battle-fury',
  title: 'Battle Fury',
  school: 'divine',
  figures: { level: 2, caster: 3, rpPerUnit: 1, gb: 1, attack: 2, exposure: 1, turns: 1 },
  fields: charmed,
  explain: ({ rpPerUnit, gb, attack, exposure, turns }) =>
    `Units in the province gain ${attack} in attack and take ${exposure} from their own rolls for ${counted(turns, 'turn')}, for ${goldText(gb)} GB and ${rpPerUnit} RP a unit. ${ATTACK}`,
  describe: (order, sight) => `drive troops in ${sight.where(order.in)} into a fury`,
  plan: (order, sight, { rpPerUnit, gb, attack, exposure, turns }) =>
    planCharm(order, sight, { spell: 'battle-fury', attack, guard: 0 - exposure, turns }, (count) => ({
      rp: count * rpPerUnit,
      gb,
    })),
})

export const BRCS_SPELLS: readonly Spell[] = withVariants(SPELLS, [
  ...SHARED_SPELLS,
  transmute,
  battleArmor,
  battleArms,
  battleFury,
])

/** Arcane magic that is drawn along ley lines costs RP for each province that it crosses. */
export function withToll<K extends OrderKind>(spell: K): K {
  return {
    ...spell,
    plan(order, sight, figures) {
      const plan = spell.plan(order, sight, figures)
      if (isRefusal(plan) || !isWizard(sight.me)) return plan
      const toll =
        provincesCrossed(sight, String(order.in), figures.level ?? 0) * formulasOf(sight.ruleset).rpPerProvinceCrossed
      return toll > 0 ? { ...plan, rp: (plan.rp ?? 0) + toll } : plan
    },
  }
}

const ENDS_ONLY = 'In this edition a ley line joins only its two ends.'

export const LEY_ORDERS: readonly OrderKind[] = [
  variantOf(hookUp, { explain: () => `There are no hook-ups. ${ENDS_ONLY}`, barred: () => forbid(ENDS_ONLY) }),
  variantOf(forgeLeyLine, {
    explain: (figures, ruleset, options) =>
      `${forgeLeyLine.explain(figures, ruleset, options)} A spell that is cast through it costs ${formulasOf(ruleset).rpPerProvinceCrossed} RP more for each province crossed.`,
    terms: (_, { joins }) => (joins === undefined ? {} : forbid(ENDS_ONLY)),
  }),
]
