import { goldText } from '../../../kernel/gold.ts'
import { isRefusal, refuse } from '../../../kernel/refusal.ts'
import { province } from '../../orders/fields.ts'
import { idsOf } from '../../war/armies.ts'
import { chooseUnits, idleTroops, ownUnits } from '../../war/chosen-units.ts'
import { refusePassage } from '../../war/passage.ts'
import { defineSpell, reachOf } from '../spell.ts'

export const transport = defineSpell({
  id: 'transport',
  title: 'Transport',
  school: 'arcane',
  supplies: ['no-units'],
  figures: { level: 5, caster: 3, rpPerUnit: 4, gb: 1, levelOnArrival: 1 },
  fields: { to: province('To', (sight) => reachOf(sight, 'arcane').keys()), units: ownUnits('in') },
  explain: ({ rpPerUnit, gb, levelOnArrival }) =>
    `Carries your units at once to another province that they may enter, where you have access of level ${levelOnArrival}. It costs ${goldText(gb)} GB and ${rpPerUnit} RP a unit.`,
  describe: (order, sight) => `transport troops from ${sight.where(order.in)} to ${sight.where(order.to)}`,
  plan({ in: from, to, units: ids }, sight, { rpPerUnit, gb, levelOnArrival }) {
    const units = chooseUnits(idleTroops(sight, from), ids, sight.province(from))
    if (isRefusal(units)) return units
    if ((reachOf(sight, 'arcane').get(to) ?? -1) < levelOnArrival) {
      return refuse(
        'no-access',
        `You need access of level ${levelOnArrival} in ${sight.where(to)} to land troops there.`,
      )
    }
    return (
      refusePassage(sight, from, to) ?? {
        gb,
        rp: rpPerUnit * units.length,
        succeed({ world }) {
          world.tellOfUnits({
            type: 'units-moved',
            regent: sight.me.id,
            units: idsOf(units),
            from,
            to,
            how: 'transported',
          })
        },
      }
    )
  },
})
