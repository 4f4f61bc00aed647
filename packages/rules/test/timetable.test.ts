import { expect, test } from 'vitest'
import { millisecondsOf } from '../src/kernel/duration.ts'
import { deadlineAfter, timetableSchema } from '../src/kernel/timetable.ts'

const HOUR = 3_600_000
const after = (timetable, now, notice = 0) => new Date(deadlineAfter(timetable, Date.parse(now), notice)).toISOString()

test.each([
  ['90s', 90_000],
  ['45m', 45 * 60_000],
  ['1.5 Hours', 1.5 * HOUR],
  ['3 days', 72 * HOUR],
  ['2w', 336 * HOUR],
  ['53w', undefined],
  ['3 months', undefined],
  ['-1h', undefined],
])('%s is %s milliseconds', (text, milliseconds) => {
  expect(millisecondsOf(text)).toBe(milliseconds)
})

test.each([
  ['Sundays at 20:00 in Europe/Berlin', '2030-10-20T18:00Z', '2030-10-27T19:00:00.000Z'],
  ['every monday and Thursday at 7:30 in America/New_York', '2030-01-07T13:00Z', '2030-01-10T12:30:00.000Z'],
  ['Mondays, Wednesdays, and Fridays at 09:00 in UTC', '2030-01-09T09:00Z', '2030-01-11T09:00:00.000Z'],
  ['every day at 02:30 in Europe/Berlin', '2030-03-30T12:00Z', '2030-03-31T01:00:00.000Z'],
  ['daily at 02:30 in Europe/Berlin', '2030-10-27T00:30Z', '2030-10-28T01:30:00.000Z'],
])('%s, from %s, is next %s', (timetable, now, next) => {
  expect(after(timetable, now)).toBe(next)
})

test('a scheduled time that leaves too little notice is passed over', () => {
  expect(after('Sundays at 20:00 in UTC', '2030-01-13T19:00Z', 12 * HOUR)).toBe('2030-01-20T20:00:00.000Z')
})

test.each([
  'Sundays at 20:00 in Middle/Earth',
  'Sundays at 25:00 in UTC',
  'Caturdays at 20:00 in UTC',
  'Sundays at 20:00',
  '0s',
])('%s is refused', (timetable) => {
  expect(timetableSchema.safeParse(timetable).success).toBe(false)
})
