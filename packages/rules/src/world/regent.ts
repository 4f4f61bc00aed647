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
  /** Where armies are hidden, these and their count are known only with the regent's domain. */
  readonly units: readonly Unit[]
  /** How many troops he has ever raised, which numbers the next. */
  readonly raised: number
  /** The same for each kind of ship that he has had. */
  readonly launched?: Readonly<Record<string, number>> | undefined
  /** Where armies are hidden, the units that a siege, an occupation or a blockade shows to all. */
  readonly shown?: readonly Unit[] | undefined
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
