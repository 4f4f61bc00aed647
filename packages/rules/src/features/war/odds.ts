import { sumOf } from '../../kernel/dice/check.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
import { strengthOf } from '../../world/unit.ts'
import { BATTLE_DIE, healthAfter, modifiersOf, ownModifiersOf, type Host } from './hosts.ts'

/** Strengths are counted in these parts, which is exact for every built-in unit, until a host has too many of them. */
const FINEST_PART = 1 / 16
const MOST_PARTS = 2000

export interface Odds {
  /** That the attacker holds the field, from 0 to 1. */
  readonly chance: number
  /** The strength that each side can expect to have left. */
  readonly attackerLeft: number
  readonly defenderLeft: number
}

/** The chance of each strength that a host can be left with, by its number of parts. */
function spreadOf(ruleset: Ruleset, own: Host, enemy: Host, part: number): number[] {
  const shared = sumOf(modifiersOf(ruleset, own, enemy))
  let spread = [1]
  for (const unit of own.units) {
    const bonus = shared + sumOf(ownModifiersOf(ruleset, unit))
    const outcomes = Array.from({ length: BATTLE_DIE }, (_, face) =>
      Math.round(strengthOf(ruleset, [{ ...unit, health: healthAfter(ruleset, unit, face + 1 + bonus) }]) / part),
    )
    const next = new Array<number>(spread.length + Math.max(...outcomes)).fill(0)
    for (const [parts, chance] of spread.entries()) {
      if (chance > 0) for (const more of outcomes) next[parts + more] = (next[parts + more] ?? 0) + chance / BATTLE_DIE
    }
    spread = next
  }
  return spread
}

/** Worked out from every face of every die, and not by trying. */
export function oddsOf(ruleset: Ruleset, attack: Host, defence: Host): Odds {
  const part = Math.max(FINEST_PART, strengthOf(ruleset, [...attack.units, ...defence.units]) / MOST_PARTS)
  const [attacker, defender] = [spreadOf(ruleset, attack, defence, part), spreadOf(ruleset, defence, attack, part)]
  const meanOf = (spread: readonly number[]): number =>
    part * spread.reduce((sum, each, parts) => sum + each * parts, 0)
  let [chance, weaker] = [0, 0]
  for (const [parts, each] of attacker.entries()) {
    chance += each * weaker
    weaker += defender[parts] ?? 0
  }
  return { chance: Math.min(1, chance), attackerLeft: meanOf(attacker), defenderLeft: meanOf(defender) }
}
