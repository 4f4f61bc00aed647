import { Cron } from 'croner'
import { z } from 'zod'

const UNITS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }
const DURATION = /^(\d{1,6}(?:\.\d{1,3})?) ?(s|m|h|d|w|(?:sec|second|min|minute|hour|day|week)s?)$/i
const LONGEST = 52 * UNITS.w

/** `90s`, `45m`, `12h`, `3 days` or `2w`, in milliseconds. */
export function millisecondsOf(duration: string): number | undefined {
  const [, amount, unit] = DURATION.exec(duration) ?? []
  const milliseconds = Number(amount) * UNITS[unit?.charAt(0).toLowerCase() as keyof typeof UNITS]
  return milliseconds <= LONGEST ? Math.round(milliseconds) : undefined
}

export const durationSchema = z
  .string()
  .trim()
  .refine((text) => millisecondsOf(text) !== undefined, 'Write a time of up to a year, such as 90s, 45m, 12h, 3d or 2w')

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

/** How long a step lasts, or when it ends. */
export const timetableSchema = z
  .string()
  .trim()
  .max(200)
  .refine(
    (text) => (millisecondsOf(text) ?? 0) >= UNITS.s || nextOnSchedule(text, 0) !== undefined,
    'Write a time such as 45m, 3d or 2w, or a schedule such as “Sundays at 20:00 in Europe/Berlin”',
  )

/** The deadline of a step that opens now. A scheduled time with less than `notice` to run is passed over. */
export function deadlineAfter(timetable: string, now: number, notice: number): number {
  const length = millisecondsOf(timetable)
  const deadline = length === undefined ? nextOnSchedule(timetable, now + notice) : now + length
  if (deadline === undefined) throw new Error(`The timetable "${timetable}" names no later time`)
  return deadline
}
