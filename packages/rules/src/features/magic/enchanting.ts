import type { When } from '../../kernel/calendar.ts'
import type { ProvinceId, SpellId } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { neighbours } from '../../world/geography.ts'
import type { Sight } from '../../world/sight.ts'
import { drafted, optional, province, several } from '../orders/fields.ts'
import type { Plan } from '../orders/kind.ts'

/** The neighbours that an enchantment covers, besides the province where it is cast. */
export const alsoOver = optional(
  several(
    province('Also over', (sight, draft) =>
      drafted(sight, draft, 'in').flatMap((id) => neighbours(sight.province(id))),
    ),
    0,
  ),
  'no other province',
)

export interface Area {
  readonly in: ProvinceId
  readonly also: readonly ProvinceId[] | undefined
}

export function provincesUnder({ in: id, also = [] }: Area): ProvinceId[] {
  return [...new Set([id, ...also])]
}

/** The plan of a spell that stays in force over a province and some of its neighbours. */
export function planEnchantment(
  spell: SpellId,
  area: Area,
  sight: Sight,
  { rpIn, gb, until }: { rpIn: (id: ProvinceId) => number; gb: number; until: When },
): Plan | Refusal {
  const provinces = provincesUnder(area)
  const distant = provinces.slice(1).find((id) => !neighbours(sight.province(area.in)).includes(id))
  if (distant !== undefined) return forbid(`${sight.where(distant)} is not next to ${sight.where(area.in)}.`)
  return {
    gb,
    rp: provinces.reduce((sum, id) => sum + rpIn(id), 0),
    succeed({ world }) {
      for (const id of provinces)
        world.announce({ type: 'enchantment-laid', in: id, enchantment: { spell, rp: rpIn(id), until } })
    },
  }
}
