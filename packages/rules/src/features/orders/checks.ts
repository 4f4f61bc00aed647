import type { Challenge, Edge, Modifier } from '../../kernel/dice/check.ts'
import { isCursed } from '../../world/domain.ts'
import { Sight } from '../../world/sight.ts'
import type { Attempt } from './kind.ts'

/** What an edition adds to a regent's d20. */
export interface CheckRules {
  /** To every check. These are shown even when they are 0. */
  innate(sight: Sight): Modifier[]
  /** To the check of an order, by what it is and where. */
  circumstances?(sight: Sight, attempt: Attempt): Modifier[]
  /** For a skill that an order calls on. It takes the round's character action, unless a lieutenant lends the skill. */
  skill?(sight: Sight, skill: string): Modifier
}

/** Under the curse of negative regency a regent keeps the worse of two dice. An advantage cancels that. */
export function edgeOf({ domain }: Sight, edge: Edge = null): Edge {
  if (!isCursed(domain)) return edge
  return edge === 'advantage' ? null : 'disadvantage'
}

/** A regent's d20 check, with what goes into every one. */
export function challengeOf(rules: CheckRules, sight: Sight, target: number, edge?: Edge): Challenge {
  return { target, modifiers: rules.innate(sight), edge: edgeOf(sight, edge) }
}
