import { forbid, type Refusal } from '../../kernel/refusal.ts'
import type { World } from '../../world/world.ts'
import { clearMisses } from '../clock/absence.ts'
import type { SeatCommand } from './commands.ts'

/** Whoever takes over from a bot has yet to see its orders, so a step that is still open to players waits for him. */
export function changeSeat(world: World, { regent, bot, minding }: SeatCommand, isOpen: boolean): Refusal | undefined {
  const before = world.state.regents.get(regent)
  if (!before) return forbid(`There is no regent called ${regent}.`)
  world.announce({ type: 'seat-changed', regent, bot, ...(minding !== undefined && { minding }) })
  clearMisses(world, regent)
  const isTakenOver = bot === null && before.bot !== null && !before.dead
  if (isTakenOver && (isOpen || world.state.waiting.has(regent)))
    world.announce({ type: 'readiness-changed', regent, ready: false })
  return undefined
}
