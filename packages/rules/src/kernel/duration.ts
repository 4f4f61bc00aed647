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
