import type { RegentId } from '../../kernel/ids.ts'
import { usedOf } from '../../world/domain.ts'
import type { World } from '../../world/world.ts'

const KEY = 'dice of rulings'

/** A place for a ruling's dice that no earlier ruling of the turn has had, since the same place gives the same faces. */
export function placeOfRuling(world: World, regent: RegentId): string {
  const earlier = usedOf(world.domain(regent), KEY)
  world.confide({ type: 'allowance-used', regent, key: KEY, amount: 1 })
  return `ruling/${earlier + 1}`
}
