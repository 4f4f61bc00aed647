import { listed } from '@leyline/rules/words'

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'] as const

/** "Sundays at 20:00 in Europe/Berlin", in the parts that a form asks for. */
export interface WeeklySchedule {
  readonly days: readonly string[]
  readonly time: string
  readonly zone: string
}

export function writeSchedule({ days, time, zone }: WeeklySchedule): string {
  const named = WEEKDAYS.filter((day) => days.includes(day)).map((day) => `${day}s`)
  return `${named.length === WEEKDAYS.length ? 'Every day' : listed(named)} at ${time} in ${zone}`
}

/** Takes apart a timetable that the rules have accepted. One that is a duration has no schedule. */
export function scheduleIn(timetable: string): WeeklySchedule | undefined {
  const [named = '', time, zone] = timetable.split(/ (?:at|in) /i)
  if (time === undefined || zone === undefined) return undefined
  const days = WEEKDAYS.filter((day) => named.toLowerCase().includes(day.toLowerCase()))
  return { days: days.length > 0 ? days : WEEKDAYS, time: time.padStart('00:00'.length, '0'), zone }
}
