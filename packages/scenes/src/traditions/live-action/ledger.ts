import type { CharacterEffect } from '../../stage/sheet.ts'
import type { Character } from '../../stage/stage.ts'
import { totalOf } from '../chances.ts'
import type { CastRecord, Mage } from './sheet.ts'

export const MINUTE = 60_000
export const POWER_RETURNS_AFTER = 12 * 60 * MINUTE
/** The most that any body can channel in that time. */
export const BODY_LIMIT = 20

/** The casts whose power has not yet come back. */
export function outstanding({ ledger }: Mage, at: number): CastRecord[] {
  return ledger.filter((entry) => entry.points > 0 && at < entry.at + POWER_RETURNS_AFTER)
}

export function channelled(mage: Mage, at: number): number {
  return totalOf(outstanding(mage, at).map(({ points }) => points))
}

export function powerLeft(mage: Mage, at: number): number {
  return Math.max(0, mage.power - channelled(mage, at))
}

/** Milliseconds until the next spell may be cast. */
export function waitLeft({ ledger }: Mage, at: number): number {
  const latest = ledger.at(-1)
  return latest ? Math.max(0, latest.at + MINUTE - at) : 0
}

export function running({ effects }: Character, at: number): CharacterEffect[] {
  return effects.filter(({ until }) => at < until)
}

/** One flag serves for every spell that needs one, and there is a minute in which to take it off. */
export function armFlag({ effects }: Character, at: number): 'wear' | 'remove' | null {
  const ends = Math.max(-Infinity, ...effects.filter(({ flag }) => flag === 'worn').map(({ until }) => until))
  return at < ends ? 'wear' : at < ends + MINUTE ? 'remove' : null
}
