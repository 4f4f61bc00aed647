import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import type { Income } from '../../world/homebrew/effect.ts'
import { UNEXPLAINED } from '../../world/homebrew/lasting.ts'
import type { World } from '../../world/world.ts'
import { rollAmount, settleAmount, type Cause } from './cause.ts'

/** Gives or takes. No more gold is taken than a treasury holds, but harm can take RP below 0. */
export function moveSums(world: World, cause: Cause, regent: RegentId, sums: Income): void {
  const label = cause.secret ? UNEXPLAINED : cause.name
  const items = (['gb', 'rp'] as const).flatMap((currency) => {
    const amount = sums[currency]
    if (amount === undefined) return []
    // Another's dice, or a secret's, do not belong in this regent's ledger.
    const isOwnRoll = regent === cause.actor && !cause.secret
    const { total, ...dice } = isOwnRoll
      ? rollAmount(world, cause, amount)
      : { total: settleAmount(world, cause, amount) }
    const least = currency === 'gb' ? -Math.max(0, world.domain(regent).gb) : -Infinity
    return { label, [currency]: Math.max(least, total), ...dice }
  })
  book(world, regent, label, items)
}
