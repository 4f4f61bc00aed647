import { z } from 'zod'
import { durationSchema, millisecondsOf } from '../../kernel/duration.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { stoppedAt } from '../../world/clock.ts'
import type { World } from '../../world/world.ts'
import { moveDeadline, resumeClock, windClock } from './deadlines.ts'
import { clockSettingsSchema } from './settings.ts'

export const clockCommandSchemas = {
  /** Replaces the clock's settings. Any that are left out go back to their defaults. */
  clock: z.object({ type: z.literal('clock'), settings: clockSettingsSchema }),
  pause: z.object({ type: z.literal('pause') }),
  resume: z.object({ type: z.literal('resume') }),
  extend: z.object({ type: z.literal('extend'), time: durationSchema }),
}

type ClockCommand = z.output<(typeof clockCommandSchemas)[keyof typeof clockCommandSchemas]>

function extend(world: World, by: number): Refusal | undefined {
  const { clock } = world.state
  const { deadline } = clock
  if (!deadline) return forbid('The open step has no deadline to extend.')
  const from = Math.max(deadline.at, stoppedAt(clock) ?? world.at)
  world.announce({ type: 'deadline-set', deadline: { ...deadline, at: from + by }, cause: 'extension' })
  return undefined
}

/** `isTimed` is false while the referee reviews a phase, which he may take as long over as he likes. */
export function adjustClock(world: World, command: ClockCommand, isTimed: boolean): Refusal | undefined {
  const { settings, pausedAt } = world.state.clock
  switch (command.type) {
    case 'clock':
      world.announce({ type: 'clock-set', settings: command.settings })
      if (command.settings.deadline === settings.deadline) return undefined
      if (isTimed) windClock(world, 'settings')
      else moveDeadline(world, null, 'settings')
      return undefined
    case 'pause':
      if (pausedAt !== null) return forbid('The clock is paused already.')
      world.announce({ type: 'clock-paused', at: world.at })
      return undefined
    case 'resume':
      if (pausedAt === null) return forbid('The clock is not paused.')
      resumeClock(world)
      return undefined
    case 'extend':
      return extend(world, millisecondsOf(command.time) ?? 0)
  }
}
