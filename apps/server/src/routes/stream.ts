import { summarise, summarySchema } from '@leyline/campaign'
import { pageSchema, streamQuerySchema, viewQuerySchema } from '@leyline/protocol'
import { pageText } from '../campaign/page.ts'
import { seated } from '../http/callers.ts'
import { JSON_TYPE, route, type Route } from '../http/route.ts'

export const streamRoutes: Route[] = [
  route({
    method: 'get',
    path: '/api/campaigns/:id/events',
    summary: 'The next page of the events that this viewer may see',
    admit: seated,
    query: streamQuerySchema,
    answer: { status: 200, schema: pageSchema },
    handle: async ({ c, caller, query }) =>
      c.body(pageText(await caller.campaign.views.page(caller, query.after)), 200, { 'content-type': JSON_TYPE }),
  }),
  route({
    method: 'get',
    path: '/api/campaigns/:id/summary',
    summary: 'The campaign in brief, from a replay of this viewer’s events',
    admit: seated,
    query: viewQuerySchema,
    answer: { status: 200, schema: summarySchema },
    handle: async ({ c, caller }) =>
      c.json<object>(summarise((await caller.campaign.views.gameOf(caller)).state, caller.viewer)),
  }),
]
