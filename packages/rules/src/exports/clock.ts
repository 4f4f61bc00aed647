export { deadlineAfter, durationSchema, millisecondsOf, timetableSchema } from '../kernel/timetable.ts'
export {
  clockSettingsSchema,
  closesAt,
  missesOf,
  remindsAt,
  STOPPED_CLOCK,
  type ClockSettings,
} from '../world/clock.ts'
export { adjustClock } from '../features/clock/commands.ts'
export { makeUpOutage, passDeadline } from '../features/clock/deadlines.ts'
