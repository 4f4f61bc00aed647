import type { Challenge, Edge, Modifier } from '../../kernel/dice/check.ts'
import { isCursed } from '../../world/domain.ts'
import { bloodlineModifier } from '../../world/regent.ts'
import type { Sight } from '../../world/sight.ts'

/** A regent's d20 check. Under the curse of negative regency he keeps the lower of two dice; an advantage cancels that. */
export function bloodlineChallenge(
  { me, domain }: Sight,
  target: number,
  others: readonly Modifier[] = [],
  edge: Edge = null,
): Challenge {
  const modifiers = [
    { label: 'bloodline', amount: bloodlineModifier(me) },
    ...others.filter(({ amount }) => amount !== 0),
  ]
  if (!isCursed(domain)) return { target, modifiers, edge }
  return { target, modifiers, edge: edge === 'advantage' ? null : 'disadvantage' }
}
