import type { RegentId } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import type { RegentAttributes } from '../../world/attributes/regent.ts'
import type { Regent } from '../../world/regent.ts'
import type { Sight } from '../../world/sight.ts'
import type { World } from '../../world/world.ts'

export type RegentChange = Partial<Pick<Regent, keyof RegentAttributes | 'caster'>>

/** Why an order cannot be aimed at this regent, if he is the one who gives it or is dead. */
export function refuseParty(sight: Sight, id: RegentId): Refusal | undefined {
  if (id === sight.me.id) return forbid('Name a regent other than yourself.')
  const { dead, name } = sight.regent(id)
  return dead ? forbid(`${name} is dead.`) : undefined
}

/** Whether one regent has accepted, in this round, whatever another proposes. */
export function consents(world: World, regent: RegentId, to: RegentId): boolean {
  return world.domain(regent).phase.accepts.includes(to)
}

/** Whether a regent is another's vassal, at any remove. */
export function owesFealty(sight: Sight, regent: RegentId, lord: RegentId): boolean {
  const lieges = new Set<RegentId>()
  for (let { liege } = sight.regent(regent); liege !== null && !lieges.has(liege); { liege } = sight.regent(liege)) {
    lieges.add(liege)
  }
  return lieges.has(lord)
}

export function changeRegent(world: World, regent: RegentId, change: RegentChange, reason: string): void {
  world.announce({ type: 'regent-changed', regent, change, reason })
}
