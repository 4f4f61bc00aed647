import { compareIds, type RegentId } from '../../kernel/ids.ts'
import { livingRegents } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { bloodlineChallenge } from '../orders/bloodline.ts'

/** Rolls for everyone, and gives the regents from first to last. All roll a tiebreak, or to roll one would tell of a tie. */
export function rollInitiative(world: World): RegentId[] {
  return livingRegents(world.state)
    .map(({ id, bloodline }) => {
      const check = world.check({ roller: id, label: 'initiative', place: '' }, bloodlineChallenge(world.sight(id), 0))
      const tiebreak = world.throw({ roller: id, label: 'tiebreak', place: '' }, 100)
      world.confide({ type: 'initiative-rolled', regent: id, check, tiebreak })
      return { id, bloodline, total: check.total, tiebreak: Math.max(...tiebreak.faces) }
    })
    .sort((a, b) => b.total - a.total || b.bloodline - a.bloodline || b.tiebreak - a.tiebreak || compareIds(a.id, b.id))
    .map(({ id }) => id)
}
