import { endAfterTurns } from '../../kernel/calendar.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { named } from '../../kernel/maps.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { isUnder } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import { number, optional } from '../orders/fields.ts'
import type { Plan } from '../orders/kind.ts'
import { raiseUnits } from '../war/armies.ts'

export const unitCount = optional(number('Units', 1, 100), '1')

/** The plan of a spell that calls up units for a time. */
export function planConjuring(
  kind: string,
  { in: id, count = 1 }: { readonly in: ProvinceId; readonly count: number | undefined },
  sight: Sight,
  { rpPerUnit, gb, turns }: Readonly<Record<'rpPerUnit' | 'gb' | 'turns', number>>,
): Plan | Refusal {
  if (!named(sight.ruleset.units, kind)) return forbid(`This campaign has no ${kind} to call up.`)
  if (isUnder(sight.province(id), 'warding')) return forbid(`${sight.where(id)} is warded: no troops pass in or out.`)
  return {
    gb,
    rp: rpPerUnit * count,
    succeed({ world }) {
      raiseUnits(world, sight.me.id, { kind, count, in: id, until: endAfterTurns(sight.now, turns) }, 'out of nowhere')
    },
  }
}
