import { forceIn } from '../../world/armies.ts'
import type { World } from '../../world/world.ts'
import { updateOccupations } from '../land/occupation.ts'

/** A castle loses a level each turn that at least as many units besiege it, and at 0 its province is occupied. */
export function pressSieges(world: World): void {
  for (const { id, castle, besieger } of world.state.provinces.values()) {
    if (besieger === null || castle === 0 || forceIn(world.state.ruleset, world.regent(besieger), id).length < castle)
      continue
    world.announce({ type: 'province-changed', in: id, change: { castle: castle - 1 }, reason: 'under siege' })
  }
  updateOccupations(world)
}
