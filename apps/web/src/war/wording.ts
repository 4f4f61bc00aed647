import type { BattleSide } from '@leyline/events'
import type { RegentId } from '@leyline/rules/kernel'
import { FULL_HEALTH, type Unit } from '@leyline/rules/war'
import { listed, signed, spaced } from '@leyline/rules/words'

/** "archers no. 2". */
export function unitName(id: Unit['id']): string {
  return spaced(id.replace(/-(?=\d+$)/, ' no. '))
}

export function strengthText(strength: number): string {
  return String(Math.round(strength * 100) / 100)
}

export function healthText(health: number): string {
  return health === 0 ? 'lost' : `${(100 * health) / FULL_HEALTH}%`
}

/** "walls +1 and strength −2". */
export function describeModifiers(modifiers: NonNullable<BattleSide['modifiers']>): string {
  return listed(modifiers.map(({ label, amount }) => `${label} ${signed(amount)}`))
}

export function regentsOf({ regent, allies = [] }: BattleSide): RegentId[] {
  return [regent, ...allies]
}
