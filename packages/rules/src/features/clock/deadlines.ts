import type { RegentId } from '../../kernel/ids.ts'
import { deadlineAfter, millisecondsOf } from '../../kernel/timetable.ts'
import { closesAt, missesOf } from '../../world/clock.ts'
import type { World } from '../../world/world.ts'

export type DeadlineCause = 'step' | 'settings' | 'extension' | 'resumption' | 'outage'

export function moveDeadline(world: World, at: number | null, cause: DeadlineCause): void {
  if (at === null && world.state.clock.deadline === null) return
  const deadline = at === null ? null : { at, since: world.at, turn: world.state.now.turn }
  world.announce({ type: 'deadline-set', deadline, cause })
}

/** Gives the open step its full time, from now. */
export function windClock(world: World, cause: DeadlineCause): void {
  const { deadline, notice } = world.state.clock.settings
  moveDeadline(world, deadline === null ? null : deadlineAfter(deadline, world.at, millisecondsOf(notice) ?? 0), cause)
}

/** Each step has a deadline of its own, unless one covers the whole turn. */
export function timeStep(world: World): void {
  const { options, clock, now } = world.state
  if (options.pace === 'round' || clock.deadline?.turn !== now.turn) windClock(world, 'step')
}

export function clearMisses(world: World, regent: RegentId): void {
  if (missesOf(world.state.clock, regent) > 0) world.confide({ type: 'misses-counted', regent, count: 0 })
}

/** A player misses a deadline when he has sent nothing at all for what it covers. */
function countMisses(world: World): void {
  const { waiting, clock, now, options } = world.state
  for (const regent of waiting.sort()) {
    const sent = world
      .domain(regent)
      .orders.some(({ turn, phase }) => turn === now.turn && (options.pace === 'season' || phase === now.phase))
    if (sent || world.regent(regent).bot !== null) continue
    const count = missesOf(clock, regent) + 1
    world.confide({ type: 'misses-counted', regent, count })
    if (clock.settings.misses > 0 && count >= clock.settings.misses)
      world.announce({ type: 'seat-changed', regent, bot: clock.settings.minder })
  }
}

/** A deadline that covers a whole season passes, and is missed, only once. */
export function passDeadline(world: World, takesOrders: boolean): void {
  if (world.state.clock.passed) return
  world.announce({ type: 'deadline-passed' })
  if (takesOrders) countMisses(world)
}

/** Gives back the part of an outage that the open deadline ran through. Told of the same one again, it does nothing. */
export function makeUpOutage(world: World, from: number, to: number): void {
  const { clock } = world.state
  const { deadline } = clock
  if (!deadline || deadline.since >= to || from >= (closesAt(clock) ?? -Infinity)) return
  const at = deadline.at + to - Math.max(from, deadline.since)
  world.announce({ type: 'deadline-set', deadline: { ...deadline, at, since: to }, cause: 'outage' })
}
