import { goldText } from '../../../kernel/gold.ts'
import type { RegentId } from '../../../kernel/ids.ts'
import { forbid, isRefusal } from '../../../kernel/refusal.ts'
import { forceIn, unitsNamed } from '../../../world/armies.ts'
import { neighbours } from '../../../world/geography.ts'
import type { Sight } from '../../../world/sight.ts'
import { drafted, optional, province } from '../../orders/fields.ts'
import { chooseUnits } from '../../war/chosen-units.ts'
import { armyOwner, armyUnit, chooseArmy } from '../armies-in-sight.ts'
import { defineSpell } from '../spell.ts'

const isEnemy = ({ me }: Sight, owner: RegentId): boolean => me.wars.includes(owner)

export const subversion = defineSpell({
  id: 'subversion',
  title: 'Subversion',
  school: 'arcane',
  figures: { level: 1, caster: 1, rp: 5, gb: 2 },
  fields: {
    regent: optional(armyOwner(isEnemy), 'the only enemy there'),
    unit: armyUnit('Unit', isEnemy),
    to: optional(
      province('March it to', (sight, draft) =>
        drafted(sight, draft, 'in').flatMap((id) => neighbours(sight.province(id))),
      ),
      'it stays',
    ),
  },
  explain: ({ rp, gb }) =>
    `For ${rp} RP and ${goldText(gb)} GB, one enemy unit obeys you for the round. It ignores its owner’s orders, marches to a neighbouring province if you wish, and fights on your side in any battle of yours.`,
  describe: (order, sight) => `subvert ${order.unit} in ${sight.where(order.in)}`,
  plan({ in: id, regent, unit, to }, sight, { rp, gb }) {
    const wizard = sight.me.id
    const owner = chooseArmy(sight, id, regent, isEnemy)
    if (isRefusal(owner)) return owner
    const chosen = chooseUnits(forceIn(sight.ruleset, sight.regent(owner), id), [unit], sight.province(id))
    if (isRefusal(chosen)) return chosen
    if (to !== undefined && !neighbours(sight.province(id)).includes(to))
      return forbid(`${sight.where(to)} is not next to ${sight.where(id)}.`)
    return {
      rp,
      gb,
      succeed({ world }) {
        if (!unitsNamed(world.regent(owner), [unit]).some((found) => found.in === id && found.obeys === null))
          return 'missed'
        world.record([wizard], { type: 'units-changed', regent: owner, units: [unit], change: { obeys: wizard } })
        if (to === undefined) return
        world.confide({ type: 'march-ordered', regent: wizard, march: { owner, units: [unit], path: [id, to] } })
      },
    }
  },
})
