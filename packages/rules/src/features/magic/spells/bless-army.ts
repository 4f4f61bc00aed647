import { goldText } from '../../../kernel/gold.ts'
import { isRefusal } from '../../../kernel/refusal.ts'
import { unitsIn } from '../../../world/armies.ts'
import { optional, several } from '../../orders/fields.ts'
import { idsOf } from '../../war/armies.ts'
import { chooseUnits } from '../../war/chosen-units.ts'
import { armyOwner, armyUnit } from '../armies-in-sight.ts'
import { defineSpell } from '../spell.ts'

const anyone = (): boolean => true

export const blessArmy = defineSpell({
  id: 'bless-army',
  title: 'Bless Army',
  school: 'divine',
  figures: { level: 3, caster: 1, rpPerUnit: 1, gb: 1 },
  fields: {
    regent: optional(armyOwner(anyone), 'your own'),
    units: optional(several(armyUnit('Units', anyone)), 'all that are not yet blessed'),
  },
  explain: ({ rpPerUnit, gb }, { battle }) =>
    `Units in the province add ${battle.blessing} to their rolls in their next battle, for ${goldText(gb)} GB and ${rpPerUnit} RP a unit.`,
  describe: (order, sight) => `bless troops in ${sight.where(order.in)}`,
  plan(order, sight, { rpPerUnit, gb }) {
    const regent = order.regent ?? sight.me.id
    const unblessed = unitsIn(sight.regent(regent), order.in).filter(({ blessed }) => !blessed)
    const units = chooseUnits(unblessed, order.units, sight.province(order.in))
    if (isRefusal(units)) return units
    return {
      gb,
      rp: rpPerUnit * units.length,
      succeed({ world }) {
        world.tellOfUnits({ type: 'units-changed', regent, units: idsOf(units), change: { blessed: true } })
      },
    }
  },
})
