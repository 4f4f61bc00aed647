import type { RegentId } from '../kernel/ids.ts'
import type { RegentAttributes } from './attributes/regent.ts'
import type { Unit } from './unit.ts'

export const POLICIES = ['passive', 'builder', 'aggressive'] as const
export type Policy = (typeof POLICIES)[number]

export interface Caster {
  readonly kind: 'arcane' | 'divine'
  readonly level: number
}

/** What everyone knows of a regent. His secrets are his `Domain`. */
export interface Regent extends RegentAttributes {
  readonly id: RegentId
  readonly name: string
  readonly caster: Caster | null
  readonly dead: boolean
  /** The policy that plays the seat while nobody holds it. */
  readonly bot: Policy | null
  readonly wars: readonly RegentId[]
  readonly units: readonly Unit[]
  /** How many units he has ever raised, which numbers the next. */
  readonly raised: number
}

export function bloodlineModifier({ bloodline }: Regent): number {
  return Math.floor((bloodline - 10) / 2)
}

export function isBlooded({ bloodline }: Regent): boolean {
  return bloodline > 0
}

/** Only a blooded arcane caster can use sources and ley lines. */
export function isWizard(regent: Regent): boolean {
  return isBlooded(regent) && regent.caster?.kind === 'arcane'
}
