import { goldText } from '../../../kernel/gold.ts'
import type { RegentId } from '../../../kernel/ids.ts'
import { isRefusal } from '../../../kernel/refusal.ts'
import { unitsIn, unitsNamed } from '../../../world/armies.ts'
import type { Sight } from '../../../world/sight.ts'
import { updateOccupations } from '../../land/occupation.ts'
import { optional, several } from '../../orders/fields.ts'
import { idsOf, loseUnits } from '../../war/armies.ts'
import { chooseUnits } from '../../war/chosen-units.ts'
import { armyOwner, armyUnit, chooseArmy } from '../armies-in-sight.ts'
import { defineSpell } from '../spell.ts'

const isRival = ({ me }: Sight, owner: RegentId): boolean => owner !== me.id

export const massDestruction = defineSpell({
  id: 'mass-destruction',
  title: 'Mass Destruction',
  school: 'arcane',
  figures: { level: 5, caster: 3, rpPerUnit: 10, gb: 5 },
  fields: {
    regent: optional(armyOwner(isRival), 'the only rival there'),
    units: optional(several(armyUnit('Units', isRival)), 'all that are there'),
  },
  explain: ({ rpPerUnit, gb }) =>
    `Destroys a rival’s units in the province, for ${goldText(gb)} GB and ${rpPerUnit} RP a unit.`,
  describe: (order, sight) => `rain destruction on troops in ${sight.where(order.in)}`,
  plan({ in: id, regent, units: ids }, sight, { rpPerUnit, gb }) {
    const owner = chooseArmy(sight, id, regent, isRival)
    if (isRefusal(owner)) return owner
    const units = chooseUnits(unitsIn(sight.regent(owner), id), ids, sight.province(id))
    if (isRefusal(units)) return units
    return {
      gb,
      rp: rpPerUnit * units.length,
      succeed({ world }) {
        const struck = unitsNamed(world.regent(owner), idsOf(units)).filter((unit) => unit.in === id)
        if (struck.length === 0) return 'missed'
        loseUnits(world, owner, struck, `to fire from the sky over ${sight.where(id)}`)
        updateOccupations(world)
      },
    }
  },
})
