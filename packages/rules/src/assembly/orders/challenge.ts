import { editionOf } from '../../editions/registry.ts'
import { bonusesFor } from '../../features/orders/bonuses.ts'
import { challengeOf } from '../../features/orders/checks.ts'
import type { Attempt, Plan, RoundSlot } from '../../features/orders/kind.ts'
import { aided, type Challenge, type Modifier } from '../../kernel/dice/check.ts'
import { Sight } from '../../world/sight.ts'
import { slotsLeft, type Means } from './means.ts'

/** A skill's bonus, and the character action that it takes unless a lieutenant lends the skill. */
function skilled(sight: Sight, skill: string | undefined, means: Means, isPaid: boolean): [Modifier[], RoundSlot[]] {
  const bonus = skill === undefined ? undefined : editionOf(sight.ruleset).checks.skill?.(sight, skill)
  if (!bonus || bonus.amount === 0) return [[], []]
  if (isPaid || sight.domain.lieutenants.length > 0) return [[bonus], []]
  const isFree = !means.isPromised && slotsLeft(sight, means, 'character action') > 0
  return isFree ? [[bonus], ['character action']] : [[], []]
}

/** The roll that a plan asks for, before anyone else's bids, and what its bonuses take. */
export function challengeFor(
  sight: Sight,
  attempt: Attempt,
  check: NonNullable<Plan['check']>,
  means: Means,
  hasSkill: boolean,
): { challenge: Challenge; slots: RoundSlot[] } {
  const { checks } = editionOf(sight.ruleset)
  const [skill, slots] = skilled(sight, check.skill, means, hasSkill)
  const bare = { ...challengeOf(checks, sight, check.target, check.edge), ...(check.under && { under: check.under }) }
  const challenge = aided(bare, [
    { label: 'own RP', amount: check.bid ?? 0 },
    ...(check.modifiers ?? []),
    ...(checks.circumstances?.(sight, attempt) ?? []),
    ...skill,
    ...bonusesFor(sight, attempt),
  ])
  return { challenge, slots }
}
