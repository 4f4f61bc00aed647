import {
  calendarFeedSchema,
  deadlinesSchema,
  seatQuerySchema,
  secretQuerySchema,
  type CalendarFeed,
  type ScheduledDeadlines,
} from '@leyline/protocol'
import { scheduledAfter } from '@leyline/rules/clock'
import { hashOf } from '@leyline/store'
import { isVacated, viewerOf } from '../campaign/seats.ts'
import { rejectIf, Rejection } from '../errors.ts'
import { anyone, seated, type Seated } from '../http/callers.ts'
import { route, type Route } from '../http/route.ts'
import { calendarOf, dueTimes } from '../notices/calendar.ts'
import { addressee } from '../notices/commit-hook.ts'
import type { Services } from '../services.ts'
import { subscriber } from './channels.ts'

const MOST_SCHEDULED = 8
const CALENDAR_TYPE = 'text/calendar'

const feed = {
  path: '/api/campaigns/:id/calendar',
  admit: subscriber,
  query: seatQuerySchema,
  answer: { status: 200, schema: calendarFeedSchema },
}

async function feedOf({ store }: Services, { token }: Seated): Promise<CalendarFeed> {
  return { token: await store.calendars.secretOf(token) }
}

function noSuchFeed(): Rejection {
  return new Rejection('unauthorised', 'This calendar has ended. Its seat can make a new one under Notices.')
}

export const deadlineRoutes: Route[] = [
  route({
    method: 'get',
    path: '/api/campaigns/:id/deadlines',
    summary: 'The next times that the clock’s schedule names, as the server reckons them',
    admit: seated,
    query: seatQuerySchema,
    answer: { status: 200, schema: deadlinesSchema },
    async handle({ c, services, caller }) {
      const { deadline } = (await caller.campaign.views.gameOf(caller)).state.clock.settings
      const scheduled = scheduledAfter(deadline, services.now(), MOST_SCHEDULED).map((at) => new Date(at).toISOString())
      return c.json({ scheduled, zoneData: process.versions.tz ?? 'unknown' } satisfies ScheduledDeadlines)
    },
  }),
  route({
    ...feed,
    method: 'get',
    summary: 'The token of this seat’s calendar feed',
    handle: async ({ c, services, caller }) => c.json(await feedOf(services, caller)),
  }),
  route({
    ...feed,
    method: 'put',
    summary: 'Give this seat a calendar feed, if it has none. It lasts until the seat’s link is renewed or revoked',
    async handle({ c, services, caller }) {
      await services.store.calendars.open(caller.campaign.record.id, caller.seat, caller.token)
      return c.json(await feedOf(services, caller))
    },
  }),
  route({
    ...feed,
    method: 'delete',
    summary: 'End this seat’s calendar feed',
    async handle({ c, services, caller }) {
      await services.store.calendars.close(caller.token)
      return c.json(await feedOf(services, caller))
    },
  }),
  route({
    method: 'get',
    path: '/api/calendar.ics',
    summary: 'A seat’s deadlines, as iCalendar. The feed’s token opens nothing else',
    admit: anyone,
    query: secretQuerySchema,
    answer: { status: 200, types: [CALENDAR_TYPE] },
    async handle({ c, services, query: { token } }) {
      const found = await services.store.calendars.find(token)
      if (!found) throw noSuchFeed()
      const { campaign: id, seat } = found
      const campaign = await services.campaigns.get(id)
      if (isVacated(campaign.game.state, seat)) throw noSuchFeed()
      // It has an allowance of its own, so that whoever holds the feed cannot use up the seat's.
      rejectIf(services.throttle.request(campaign, `${seat} calendar`))
      const game = await campaign.views.gameOf({ viewer: viewerOf(campaign.game.state, seat), delay: 0 })
      const to = addressee(id, game.state, seat, services.publicUrl)
      const times = campaign.record.archivedAt === undefined ? dueTimes(game) : []
      const text = calendarOf(`${id}-${hashOf(seat).slice(0, 12)}`, times, to, services.now())
      return c.body(text, 200, { 'content-type': `${CALENDAR_TYPE}; charset=utf-8` })
    },
  }),
]
