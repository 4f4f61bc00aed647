import { counted } from '@leyline/rules/words'

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const

/** "2 days 4 hours": the largest unit that fits, and the one below it. */
export function spanName(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000))
  const counts = UNITS.map(([unit, size], index) => ({
    unit,
    count: Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size),
  }))
  const largest = counts.findIndex(({ count }) => count > 0)
  if (largest === -1) return 'no time'
  return counts
    .slice(largest, largest + 2)
    .filter(({ count }) => count > 0)
    .map(({ count, unit }) => counted(count, unit))
    .join(' ')
}

const FIELDS = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const

const LOCAL = new Intl.DateTimeFormat(undefined, FIELDS)

export const LOCAL_ZONE = LOCAL.resolvedOptions().timeZone

/** A time as the reader's own clocks show it. */
export function localTime(at: number): string {
  return LOCAL.format(at)
}

export function utcTime(at: number): string {
  return new Date(at).toLocaleString(undefined, { ...FIELDS, timeZone: 'UTC', hourCycle: 'h23' })
}
