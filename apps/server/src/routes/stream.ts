import { finished } from 'node:stream/promises'
import type { HttpBindings } from '@hono/node-server'
import { summarySchema } from '@leyline/campaign'
import { pageSchema, streamQuerySchema, viewQuerySchema } from '@leyline/protocol'
import type { Context } from 'hono'
import type { Encoded } from '../campaign/shared-reads.ts'
import { seated, type Seated } from '../http/callers.ts'
import { JSON_TYPE, route, type Route } from '../http/route.ts'

function send(c: Context, caller: Seated, answer: Encoded): Response {
  const { outgoing } = c.env as Partial<HttpBindings>
  // A request to upgrade has none.
  if (outgoing) void caller.campaign.views.hold(caller, answer, finished(outgoing))
  return c.body(answer.json, 200, { 'content-type': JSON_TYPE })
}

export const streamRoutes: Route[] = [
  route({
    method: 'get',
    path: '/api/campaigns/:id/events',
    summary: 'The next page of the events that this viewer may see',
    admit: seated,
    query: streamQuerySchema,
    answer: { status: 200, schema: pageSchema },
    handle: async ({ c, caller, query }) => send(c, caller, await caller.campaign.views.page(caller, query.after)),
  }),
  route({
    method: 'get',
    path: '/api/campaigns/:id/summary',
    summary: 'The campaign in brief, from a replay of this viewer’s events',
    admit: seated,
    query: viewQuerySchema,
    answer: { status: 200, schema: summarySchema },
    handle: async ({ c, caller }) => send(c, caller, await caller.campaign.views.summary(caller)),
  }),
]
