import type { Viewer } from '../../kernel/ids.ts'
import type { WorldState } from '../../world/state.ts'

/** Whether a seat is that of a living regent with no player: a bot holds it, and not just until someone is back. */
export function isNonPlayer({ regents, clock }: WorldState, seat: Viewer): boolean {
  const regent = regents.get(seat)
  return regent !== undefined && regent.bot !== null && !regent.dead && !clock.minded.includes(seat)
}
