import { isRefusal } from '../../kernel/refusal.ts'
import { counted } from '../../kernel/words.ts'
import { unitsIn } from '../../world/armies.ts'
import { updateOccupations } from '../land/occupation.ts'
import { withTroops } from '../orders/candidates.ts'
import { province } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { loseUnits } from './armies.ts'
import { chooseUnits, ownUnits } from './chosen-units.ts'

export const disband = defineOrder({
  id: 'disband',
  title: 'Disband troops',
  group: 'War',
  takes: 'free action',
  figures: {},
  fields: { in: province('Province', withTroops), units: ownUnits('in') },
  explain: () => 'Sends units home, and ends their pay.',
  describe: ({ in: id, units }, sight) =>
    `disband ${units ? counted(units.length, 'unit') : 'the army'} in ${sight.where(id)}`,
  plan(order, sight) {
    const { me } = sight
    const units = chooseUnits(unitsIn(me, order.in), order.units, sight.province(order.in))
    if (isRefusal(units)) return units
    return {
      succeed({ world }) {
        loseUnits(world, me.id, units, 'disbanded')
        updateOccupations(world)
      },
    }
  },
})
