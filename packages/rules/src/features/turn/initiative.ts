import type { Modifier } from '../../kernel/dice/check.ts'
import { compareIds, type RegentId } from '../../kernel/ids.ts'
import type { Initiative } from '../../world/domain.ts'
import { Sight } from '../../world/sight.ts'
import { livingRegents } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { edgeOf } from '../orders/checks.ts'

export interface InitiativeRules {
  readonly each: 'round' | 'turn'
  readonly sides: number
  modifiers(sight: Sight): Modifier[]
}

/** All roll a tiebreak, or to roll one would tell of a tie. */
function initiativeOf(world: World, rules: InitiativeRules, regent: RegentId): Initiative {
  const sight = world.sight(regent)
  if (sight.domain.turnInitiative) return sight.domain.turnInitiative
  const challenge = { target: 0, modifiers: rules.modifiers(sight), edge: edgeOf(sight) }
  const check = world.check({ roller: regent, label: 'initiative', place: '' }, challenge, rules.sides)
  const tiebreak = world.throw({ roller: regent, label: 'tiebreak', place: '' }, 100)
  world.confide({ type: 'initiative-rolled', regent, check, tiebreak, ...(rules.each === 'turn' && { forTurn: true }) })
  return { total: check.total, tiebreak: Math.max(...tiebreak.faces) }
}

/** Gives the regents from first to last, and rolls for any who have no initiative for the turn. */
export function rollInitiative(world: World, rules: InitiativeRules): RegentId[] {
  return livingRegents(world.state)
    .map(({ id, bloodline }) => ({ id, bloodline, ...initiativeOf(world, rules, id) }))
    .sort((a, b) => b.total - a.total || b.bloodline - a.bloodline || b.tiebreak - a.tiebreak || compareIds(a.id, b.id))
    .map(({ id }) => id)
}
