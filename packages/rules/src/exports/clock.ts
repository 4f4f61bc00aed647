export { durationSchema, millisecondsOf } from '../kernel/duration.ts'
export { isMisnomer, isZoneName, withZoneName, zoneBehind, zoneOf } from '../kernel/time-zones.ts'
export { deadlineAfter, scheduledAfter, timetableSchema } from '../kernel/timetable.ts'
export {
  closesAt,
  delayFor,
  missesOf,
  remindsAt,
  STOPPED_CLOCK,
  stoppedAt,
  type ClockSettings,
} from '../world/clock.ts'
export { creditOrders, passDeadline } from '../features/clock/absence.ts'
export { adjustClock } from '../features/clock/commands.ts'
export { makeUpOutage } from '../features/clock/deadlines.ts'
export { clockSettingsSchema } from '../features/clock/settings.ts'
