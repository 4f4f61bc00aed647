import type { Ruleset } from '@leyline/rules/ruleset'
import { FULL_HEALTH, isVeteran, type Unit } from '@leyline/rules/war'
import { listed, spaced } from '@leyline/rules/words'
import { healthText } from '../war/wording.ts'

/** Names without their repeats: "archers ×2", "cavalry". */
export function tallied(names: readonly string[]): string[] {
  const counts = new Map<string, number>()
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name))
}

/** "archers ×2 and veteran cavalry at 75%". */
export function troopsOf(ruleset: Ruleset, units: readonly Unit[]): string {
  const nameOf = (unit: Unit): string =>
    `${isVeteran(ruleset, unit) ? 'veteran ' : ''}${spaced(unit.kind)}${unit.health < FULL_HEALTH ? ` at ${healthText(unit.health)}` : ''}`
  return listed(tallied(units.map(nameOf)))
}
