import { Cron } from 'croner'
import { z } from 'zod'
import { millisecondsOf } from './duration.ts'
import { isMisnomer, zoneOf } from './time-zones.ts'

const SHORTEST = 1000
const SCHEDULE = /^(?:every )?(.+) at (\d{1,2}):(\d\d) in (\S+)$/i
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday']

/** The first time after `from` that a schedule names. It keeps to the clocks of its zone as they change. */
function nextOnSchedule(schedule: string, from: number): number | undefined {
  const [, named = '', hour, minute, timezone] = SCHEDULE.exec(schedule) ?? []
  const words = named.toLowerCase().split(/(?:,| and )+/)
  const days = /^(day|daily)$/i.test(named)
    ? [...WEEKDAYS.keys()]
    : words.map((word) => WEEKDAYS.indexOf(word.trim().replace(/s$/, '')))
  if (days.includes(-1)) return undefined
  try {
    return new Cron(`${Number(minute)} ${Number(hour)} * * ${days.join(',')}`, { timezone })
      .nextRun(new Date(from))
      ?.getTime()
  } catch {
    // The hour, the minute or the zone does not exist.
    return undefined
  }
}

/** The next times that a timetable names, if it is a schedule. */
export function scheduledAfter(timetable: string | null, from: number, count: number): number[] {
  const next = timetable !== null && count > 0 ? nextOnSchedule(timetable, from) : undefined
  return next === undefined ? [] : [next, ...scheduledAfter(timetable, next, count - 1)]
}

/** How long a step lasts, or when it ends. */
export const timetableSchema = z
  .string()
  .trim()
  .max(200)
  .refine((text) => !isMisnomer(zoneOf(text) ?? 'UTC'), {
    error:
      'Give the time zone’s IANA name, such as Europe/London or America/Los_Angeles, and no abbreviation or offset',
    abort: true,
  })
  .refine(
    (text) => (millisecondsOf(text) ?? 0) >= SHORTEST || nextOnSchedule(text, 0) !== undefined,
    'Write a time such as 45m, 3d or 2w, or a schedule such as “Sundays at 20:00 in Europe/Berlin”',
  )

/** The deadline of a step that opens now. A scheduled time with less than `notice` to run is passed over. */
export function deadlineAfter(timetable: string, now: number, notice: number): number {
  const length = millisecondsOf(timetable)
  const deadline = length === undefined ? nextOnSchedule(timetable, now + notice) : now + length
  if (deadline === undefined) throw new Error(`The timetable "${timetable}" names no later time`)
  return deadline
}
