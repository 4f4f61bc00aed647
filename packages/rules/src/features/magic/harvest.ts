import type { ProvinceId } from '../../kernel/ids.ts'
import { usableLevel } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'

/** What it costs to bless or blight a province: the people whom the caster's temple does not reach. */
export function rpToSwayHarvest(sight: Sight, id: ProvinceId, leastRp: number): number {
  const land = sight.province(id)
  return Math.max(leastRp, land.level - (usableLevel(land, sight.me.id, 'temple') ?? 0))
}
