import { timetableSchema } from '@leyline/rules/clock'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { scheduleIn, WEEKDAYS, writeSchedule } from '../src/clock/schedule.ts'
import { spanName } from '../src/clock/times.ts'

test('any schedule that the form can build is one that the rules take, and comes back into the form', () => {
  const schedules = fc.record({
    days: fc.subarray([...WEEKDAYS], { minLength: 1 }),
    time: fc.constantFrom('00:00', '02:30', '20:00', '23:59'),
    zone: fc.constantFrom('UTC', ...Intl.supportedValuesOf('timeZone')),
  })
  fc.assert(
    fc.property(schedules, (schedule) => {
      expect(scheduleIn(timetableSchema.parse(writeSchedule(schedule)))).toEqual({ ...schedule })
    }),
    { seed: 1, numRuns: 50 },
  )
})

test('the form reads timetables that were written by hand', () => {
  expect(scheduleIn('every monday, Thursdays at 9:05 in Asia/Tokyo')).toEqual({
    days: ['Monday', 'Thursday'],
    time: '09:05',
    zone: 'Asia/Tokyo',
  })
  expect(scheduleIn('daily at 20:00 in UTC')?.days).toEqual(WEEKDAYS)
  expect(scheduleIn('45 minutes')).toBeUndefined()
})

test.each([
  [-5000, 'no time'],
  [1, '1 second'],
  [59_500, '1 minute'],
  [3_725_000, '1 hour 2 minutes'],
  [86_460_000, '1 day'],
  [1_300_000_000, '15 days 1 hour'],
])('%i ms is %s', (milliseconds, name) => {
  expect(spanName(milliseconds)).toBe(name)
})
