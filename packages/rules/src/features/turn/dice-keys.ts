import { ORDER_PHASES } from '../../kernel/calendar.ts'
import { hashOfKey } from '../../kernel/dice/dice.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { livingRegents } from '../../world/state.ts'
import type { World } from '../../world/world.ts'

/** Dice are sealed this many turns ahead, and so no orders are taken for any later turn. */
export const TURNS_AHEAD = 1

function seal(world: World, regent: RegentId, turn: number): void {
  const hashes = Object.fromEntries(
    ORDER_PHASES.map((phase) => [phase, hashOfKey(world.keyOf(regent, { turn, phase }))]),
  )
  world.confide({ type: 'dice-sealed', regent, turn, hashes })
}

/** Gives each regent the hashes of his keys for a turn. */
export function sealDice(world: World, turn: number): void {
  for (const { id } of livingRegents(world.state)) seal(world, id, turn)
}

/** For one who comes into play while a turn is under way. */
export function sealDiceOf(world: World, regent: RegentId): void {
  for (let ahead = 0; ahead <= TURNS_AHEAD; ahead++) seal(world, regent, world.state.now.turn + ahead)
}

export function sealComingDice(world: World): void {
  for (let ahead = 0; ahead <= TURNS_AHEAD; ahead++) sealDice(world, world.state.now.turn + ahead)
}

/** Gives each regent his key for the phase once no more can be rolled with it: for round 3, after dissipation. */
export function revealDice(world: World, regents: readonly RegentId[]): void {
  const { turn, phase } = world.state.now
  const when = { turn, phase: phase === 'dissipation' ? 'round-3' : phase } as const
  for (const regent of regents.filter((id) => phase !== 'round-3' || world.state.regents.get(id)?.dead !== false)) {
    world.confide({ type: 'dice-revealed', regent, key: world.keyOf(regent, when), ...when })
  }
}
