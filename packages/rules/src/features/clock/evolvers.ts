import type { ClockEvent } from '@leyline/events'
import type { Clock } from '../../world/clock.ts'
import type { Evolvers, WorldState } from '../../world/state.ts'

function withClock(state: WorldState, change: Partial<Clock>): WorldState {
  return { ...state, clock: { ...state.clock, ...change } }
}

export const clockEvolvers: Evolvers<ClockEvent> = {
  'clock-set': (state, { settings }) => withClock(state, { settings }),
  'deadline-set'(state, { deadline, cause }): WorldState {
    const isNew = cause === 'step' || cause === 'settings'
    return withClock(state, { deadline, passed: false, reminded: state.clock.reminded && !isNew })
  },
  'deadline-neared': (state) => withClock(state, { reminded: true }),
  'deadline-passed': (state) => withClock(state, { passed: true }),
  'clock-paused': (state, { at, deserted = false }) => withClock(state, { pausedAt: at, deserted }),
  'clock-resumed': (state) => withClock(state, { pausedAt: null, deserted: false }),
  'misses-counted': (state, { regent, count }) =>
    withClock(state, {
      misses: [
        ...state.clock.misses.filter((missed) => missed.regent !== regent),
        ...(count > 0 ? [{ regent, count }] : []),
      ],
    }),
}
