import type { RegentId } from '@leyline/rules/kernel'
import { strengthOf } from '@leyline/rules/war'
import type { Province, Sight } from '@leyline/rules/world'

export function mightOf(sight: Sight, regent: RegentId): number {
  return strengthOf(sight.ruleset, sight.regent(regent).units)
}

/** The strength of these regents' units in a province. */
export function mightIn(sight: Sight, regents: readonly RegentId[], { id }: Province): number {
  const units = regents.flatMap((regent) => sight.regent(regent).units).filter((unit) => unit.in === id)
  return strengthOf(sight.ruleset, units)
}

export function invaderOf({ occupier, besieger }: Province): RegentId | null {
  return occupier ?? besieger
}
