import { millisecondsOf } from '../../kernel/duration.ts'
import { deadlineAfter } from '../../kernel/timetable.ts'
import { closesAt, stoppedAt, type Clock, type Deadline } from '../../world/clock.ts'
import type { World } from '../../world/world.ts'

export type DeadlineCause = 'step' | 'settings' | 'extension' | 'resumption' | 'outage' | 'review'

export function moveDeadline(world: World, at: number | null, cause: DeadlineCause): void {
  if (at === null && world.state.clock.deadline === null) return
  const deadline = at === null ? null : { at, since: world.at, turn: world.state.now.turn }
  world.announce({ type: 'deadline-set', deadline, cause })
}

function dueAfter({ settings: { deadline, notice } }: Clock, start: number): number | null {
  return deadline === null ? null : deadlineAfter(deadline, start, millisecondsOf(notice) ?? 0)
}

/** Gives the open step its full time, from now. */
export function windClock(world: World, cause: DeadlineCause): void {
  moveDeadline(world, dueAfter(world.state.clock, world.at), cause)
}

/** Gives back the time for which a deadline has stood still, as far as no other stop will give it back later. */
function restart(world: World, deadline: Deadline, from: number, cause: DeadlineCause): void {
  const until = stoppedAt({ ...world.state.clock, deadline })
  if (until === null) moveDeadline(world, deadline.at + world.at - from, cause)
  else world.announce({ type: 'deadline-set', deadline: { ...deadline, at: deadline.at + until - from }, cause })
}

export function resumeClock(world: World): void {
  const { clock } = world.state
  const { deadline, passed } = clock
  const from = stoppedAt(clock)
  world.announce({ type: 'clock-resumed' })
  if (!deadline || passed || from === null) return
  // One that has neither run nor been extended is set afresh, so that a schedule keeps to its days.
  const isUntouched = from === deadline.since && deadline.heldAt === undefined && deadline.at === dueAfter(clock, from)
  if (isUntouched) windClock(world, 'resumption')
  else restart(world, deadline, from, 'resumption')
}

/** A review takes none of the players' time: a step's deadline ends, and a season's stands still. */
export function holdDeadline(world: World): void {
  const { deadline, passed } = world.state.clock
  if (world.state.options.pace === 'round') moveDeadline(world, null, 'step')
  else if (deadline && !passed)
    world.announce({ type: 'deadline-set', deadline: { ...deadline, heldAt: world.at }, cause: 'review' })
}

export function releaseDeadline(world: World): void {
  const { clock } = world.state
  if (clock.deadline?.heldAt === undefined) return
  const { heldAt, ...deadline } = clock.deadline
  restart(world, deadline, stoppedAt(clock) ?? heldAt, 'review')
}

/** Gives back the part of an outage that the open deadline ran through. Told of the same one again, it does nothing. */
export function makeUpOutage(world: World, from: number, to: number): void {
  const { clock } = world.state
  const { deadline } = clock
  if (!deadline || deadline.since >= to || from >= (closesAt(clock) ?? -Infinity)) return
  const at = deadline.at + to - Math.max(from, deadline.since)
  world.announce({ type: 'deadline-set', deadline: { ...deadline, at, since: to }, cause: 'outage' })
}
