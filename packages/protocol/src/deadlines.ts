import { z } from 'zod'

export const deadlinesSchema = z.object({
  scheduled: z
    .array(z.iso.datetime())
    .describe(
      'The next times that the clock’s schedule names, by the server’s zone data. Empty if there is no schedule',
    ),
  zoneData: z.string().describe('The release of the IANA time zone database that the server goes by, such as 2025c'),
})
export type ScheduledDeadlines = z.output<typeof deadlinesSchema>

export const calendarFeedSchema = z.object({
  token: z.string().nullable().describe('What `GET /api/calendar.ics` takes. Null while the seat has no feed'),
})
export type CalendarFeed = z.output<typeof calendarFeedSchema>

export const secretQuerySchema = z.object({ token: z.string().regex(/^[\w-]{1,100}$/, 'not a token') })
