import type { ClockEvent } from '@leyline/events'
import type { Clock } from '../../world/clock.ts'
import type { Evolvers, WorldState } from '../../world/state.ts'

function withClock(state: WorldState, change: Partial<Clock>): WorldState {
  return { ...state, clock: { ...state.clock, ...change } }
}

export const clockEvolvers: Evolvers<ClockEvent> = {
  'clock-set': (state, { settings }) => withClock(state, { settings }),
  'deadline-set': (state, { deadline, cause }) =>
    withClock(state, { deadline, passed: false, reminded: state.clock.reminded && cause === 'outage' }),
  'deadline-neared': (state) => withClock(state, { reminded: true }),
  'deadline-passed': (state) => withClock(state, { passed: true }),
  'clock-paused': (state, { at }) => withClock(state, { pausedAt: at }),
  'clock-resumed': (state) => withClock(state, { pausedAt: null }),
  'misses-counted': (state, { regent, count }) =>
    withClock(state, {
      misses: [
        ...state.clock.misses.filter((missed) => missed.regent !== regent),
        ...(count > 0 ? [{ regent, count }] : []),
      ],
    }),
}
