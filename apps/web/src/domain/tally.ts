import { FULL_HEALTH, type Unit } from '@leyline/rules/war'
import { listed, spaced } from '@leyline/rules/words'

/** Names without their repeats: "archers ×2", "cavalry". */
export function tallied(names: readonly string[]): string[] {
  const counts = new Map<string, number>()
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name))
}

/** "archers ×2 and weakened cavalry". */
export function troopsOf(units: readonly Unit[]): string {
  return listed(tallied(units.map(({ kind, health }) => `${health < FULL_HEALTH ? 'weakened ' : ''}${spaced(kind)}`)))
}
