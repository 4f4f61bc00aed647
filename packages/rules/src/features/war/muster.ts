import type { RegentId } from '../../kernel/ids.ts'
import { named } from '../../kernel/maps.ts'
import { forbid, refuse } from '../../kernel/refusal.ts'
import { counted, either, listed } from '../../kernel/words.ts'
import { isSwitchedOff, nounOf } from '../../world/homebrew/homebrew.ts'
import { usableLevel, type Province } from '../../world/province.ts'
import type { Ruleset, UnitFigures } from '../../world/ruleset/ruleset.ts'
import { refuseIfInvaded } from '../land/rule.ts'
import { inLands } from '../orders/candidates.ts'
import { number, optional, pick, province, titled } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { raiseUnits } from './armies.ts'

function forHire(ruleset: Ruleset): [string, UnitFigures][] {
  return Object.entries(ruleset.units).filter(
    ([kind, { traits }]) => !traits.includes('conjured') && !isSwitchedOff(ruleset, 'units', kind),
  )
}

/** A ruler calls on the whole province, and anyone else on the people of his largest holding. */
function recruitsIn(land: Province, regent: RegentId): number {
  if (land.ruler === regent) return land.level
  const levels = (['law', 'temple', 'guild'] as const).map((type) => usableLevel(land, regent, type) ?? 0)
  return Math.min(land.level, Math.max(...levels))
}

export const muster = defineOrder({
  id: 'muster',
  title: 'Muster troops',
  group: 'War',
  takes: 'free action',
  supplies: ['no-units'],
  figures: { unitsPerLevel: 1 },
  fields: {
    in: province('Province', inLands),
    unit: pick('Kind of unit', (sight) => forHire(sight.ruleset).map(([kind]) => kind), titled('units')),
    count: optional(number('Units', 1, 100), '1'),
  },
  explain: ({ unitsPerLevel }, ruleset) =>
    `Raises troops: in a turn, ${counted(unitsPerLevel, 'unit')} for each level of a province that you rule, or elsewhere of your largest law, temple or guild holding. A rebellious or invaded province gives none. Each kind’s price, pay and strength are: ${listed(forHire(ruleset).map(([kind, unit]) => `${nounOf(ruleset, 'units', kind)} ${unit.muster}/${unit.pay}/${unit.strength}`))}.`,
  describe: ({ in: id, unit, count = 1 }, sight) =>
    `muster ${counted(count, 'unit')} of ${nounOf(sight.ruleset, 'units', unit)} in ${sight.where(id)}`,
  plan({ in: id, unit: kind, count = 1 }, sight, { unitsPerLevel }) {
    const land = sight.province(id)
    const unit = named(sight.ruleset.units, kind)
    const limit = recruitsIn(land, sight.me.id) * unitsPerLevel
    if (!unit || !forHire(sight.ruleset).some(([name]) => name === kind)) {
      return forbid(`You can muster ${either(forHire(sight.ruleset).map(([name]) => name))}.`)
    }
    if (limit === 0) return refuse('no-holding', `Nobody in ${sight.where(id)} answers your call to arms.`)
    if (land.loyalty === 'rebellious') return forbid(`${sight.where(id)} is rebellious, and gives no troops.`)
    const spent = `${sight.where(id)} gives you at most ${counted(limit, 'unit')} a turn.`
    return (
      refuseIfInvaded(sight, id) ?? {
        gb: unit.muster * count,
        uses: [{ key: `muster/${id}`, amount: count, limit, spent }],
        succeed({ world }) {
          raiseUnits(world, sight.me.id, { kind, count, in: id, until: null }, 'newly mustered')
        },
      }
    )
  },
})
