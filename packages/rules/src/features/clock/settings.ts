import { z } from 'zod'
import { durationSchema } from '../../kernel/duration.ts'
import { timetableSchema } from '../../kernel/timetable.ts'
import { STOPPED_CLOCK, type ClockSettings } from '../../world/clock.ts'
import { POLICIES } from '../../world/regent.ts'

const { deadline, notice, grace, reminder, misses, minder } = STOPPED_CLOCK.settings

/** It stands apart from the clock, because reading a schedule takes a library that a player's page does without. */
export const clockSettingsSchema = z.strictObject({
  deadline: timetableSchema.nullable().default(deadline),
  notice: durationSchema.default(notice),
  grace: durationSchema.default(grace),
  reminder: durationSchema.default(reminder),
  misses: z.int().min(0).max(100).default(misses),
  minder: z.enum(POLICIES).default(minder),
}) satisfies z.ZodType<ClockSettings>
