import { z } from 'zod'

/** A short text that is safe to store and to log. */
export function lineOf(text: z.ZodString, longest: number): z.ZodString {
  return text
    .min(1)
    .max(longest)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'This must be one line of plain text')
}
