import type { When } from '../../kernel/calendar.ts'
import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import type { Income } from './effect.ts'

/** Of each that one regent can have at a time. */
export const MOST_LASTING_EFFECTS = 200
export const MOST_ASSETS = 500

/** What a regent reads in place of a secret effect's name, when it touches a roll or the ledger. */
export const UNEXPLAINED = 'Something unexplained'

interface Named {
  /** It stands under this in odds and ledgers. */
  readonly name: string
  /** The turn at whose end it ends. With none, it lasts until it is ended. */
  readonly until: number | null
}

export interface LastingBonus extends Named {
  readonly bonus: number
  readonly action?: string | undefined
  readonly in?: ProvinceId | undefined
}

export type LastingEffect = LastingBonus | (Named & { readonly income: Income })

/** One that only the referee knows of. It is kept apart from the regent's domain, where no sight reaches it. */
export interface SecretEffect {
  readonly regent: RegentId
  readonly effect: LastingEffect
}

/** Something of the homebrew that a regent has built. */
export interface Asset {
  readonly asset: string
  readonly in: ProvinceId
}

/** The turn whose end is that many turns' ends from now. */
export function lastTurnOf({ turn, phase }: When, turns: number | undefined): number | null {
  return turns === undefined ? null : turn + turns - (phase === 'dissipation' ? 0 : 1)
}

export function secretEffectsOn(
  { secretEffects }: { readonly secretEffects: readonly SecretEffect[] },
  regent: RegentId,
): LastingEffect[] {
  return secretEffects.flatMap((secret) => (secret.regent === regent ? secret.effect : []))
}
