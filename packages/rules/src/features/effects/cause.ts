import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import type { LedgerItem } from '../../kernel/ledger.ts'
import type { Amount } from '../../world/homebrew/effect.ts'
import type { World } from '../../world/world.ts'

/** The action, spell, asset, event or ruling that effects come from. */
export interface Cause {
  readonly actor: RegentId
  readonly in: ProvinceId | null
  /** What its effects are called in the ledgers and odds of those on whom they fall. */
  readonly name: string
  /** The phrase that everyone reads beside a change to the map. It must give no secret away. */
  readonly reason: string
  /** Tells its dice from the actor's others in the phase. */
  readonly place: string
  /** Its name and its lasting effects are kept from all but the referee. */
  readonly secret?: boolean
}

export type Rolled = { readonly total: number } & Pick<LedgerItem, 'roll' | 'formula'>

/** What an amount comes to, on the actor's dice. The caller must record any roll. */
export function rollAmount(world: World, { actor, place }: Pick<Cause, 'actor' | 'place'>, amount: Amount): Rolled {
  if (typeof amount === 'number') return { total: amount }
  const formula = amount.replace(/^-/, '')
  const { total, roll } = world.roll({ roller: actor, label: 'effect', place }, formula)
  return { total: formula === amount ? total : 0 - total, ...(roll.faces.length > 0 && { roll, formula }) }
}

/** The same, with the roll shown to the actor. */
export function settleAmount(world: World, cause: Cause, amount: Amount): number {
  const { total, roll } = rollAmount(world, cause, amount)
  const { actor: regent, name: purpose, secret } = cause
  if (roll) world.record(secret ? [] : [regent], { type: 'dice-rolled', regent, purpose, rolls: [roll] })
  return total
}
