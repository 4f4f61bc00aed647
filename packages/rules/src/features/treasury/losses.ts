import { exactGold } from '../../kernel/gold.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import type { World } from '../../world/world.ts'

/** Takes as much of an amount as a treasury holds, and says how much that was. */
export function takeGold(world: World, regent: RegentId, amount: number, reason: string): number {
  const taken = Math.max(0, Math.min(exactGold(amount), world.domain(regent).gb))
  book(world, regent, reason, [{ label: reason, gb: -taken }])
  return taken
}
