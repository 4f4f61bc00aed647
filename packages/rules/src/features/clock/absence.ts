import type { RegentId } from '../../kernel/ids.ts'
import { missesOf } from '../../world/clock.ts'
import type { WorldState } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { resumeClock, windClock } from './deadlines.ts'

/** Where no bot ever steps in, a player who has missed this many deadlines in a row counts as absent. */
const ABSENT_AFTER = 6

/** A campaign of bots alone has no player to miss. */
function isDeserted({ regents, clock }: WorldState): boolean {
  const players = [...regents.values()].filter(({ id, bot }) => bot === null || clock.minded.includes(id))
  const most = clock.settings.misses || ABSENT_AFTER
  return players.length > 0 && players.every(({ id, bot, dead }) => dead || bot !== null || missesOf(clock, id) >= most)
}

/** Each step has a deadline of its own, unless one covers the whole turn. None starts to run with every player absent. */
export function timeStep(world: World): void {
  const { options, clock, now } = world.state
  if (options.pace === 'season' && clock.deadline?.turn === now.turn) return
  if (clock.settings.deadline !== null && clock.pausedAt === null && isDeserted(world.state))
    world.announce({ type: 'clock-paused', at: world.at, deserted: true })
  windClock(world, 'step')
}

/** The seat is in use. If that ends the absence for which the clock stopped, it runs again. */
export function clearMisses(world: World, regent: RegentId): void {
  if (missesOf(world.state.clock, regent) > 0) world.confide({ type: 'misses-counted', regent, count: 0 })
  if (world.state.clock.deserted && !isDeserted(world.state)) resumeClock(world)
}

/** Whether anything at all is saved for what the deadline covers. */
function hasSent(world: World, regent: RegentId): boolean {
  const { now, options } = world.state
  return world
    .domain(regent)
    .orders.some(({ turn, phase }) => turn === now.turn && (options.pace === 'season' || phase === now.phase))
}

/** Orders that are there as a step closes end a run of misses, however long ago they were saved. */
export function creditOrders(world: World): void {
  for (const { regent } of world.state.clock.misses) if (hasSent(world, regent)) clearMisses(world, regent)
}

function countMisses(world: World): void {
  const { waiting, clock } = world.state
  for (const regent of waiting.sort()) {
    if (hasSent(world, regent) || world.regent(regent).bot !== null) continue
    const count = missesOf(clock, regent) + 1
    world.confide({ type: 'misses-counted', regent, count })
    if (clock.settings.misses > 0 && count >= clock.settings.misses)
      world.announce({ type: 'seat-changed', regent, bot: clock.settings.minder, minding: true })
  }
}

/** A deadline that covers a whole season passes, and is missed, only once. */
export function passDeadline(world: World, takesOrders: boolean): void {
  if (world.state.clock.passed) return
  world.announce({ type: 'deadline-passed' })
  if (takesOrders) countMisses(world)
}
