import { finished } from 'node:stream/promises'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import type { HttpBindings } from '@hono/node-server'
import { summarySchema } from '@leyline/campaign'
import {
  checkpointQuerySchema,
  outlinePageSchema,
  pageQuerySchema,
  pageSchema,
  streamQuerySchema,
  viewQuerySchema,
} from '@leyline/protocol'
import type { Context } from 'hono'
import { accepts } from 'hono/accepts'
import type { Encoded } from '../campaign/views/shared-reads.ts'
import { seated, type Seated } from '../http/callers.ts'
import { JSON_TYPE, route, type Route } from '../http/route.ts'
import { Lanes } from '../lanes.ts'

const LEAST_GZIPPED = 16_000
/** Two at a time leave the thread pool room for other work. */
const zipping = new Lanes(2)
/** An answer that many share is compressed once. */
const gzipped = new WeakMap<Encoded, Promise<Buffer<ArrayBuffer>>>()

/** Undefined if it is too short to be worth the work. */
async function compressed(answer: Encoded, { campaign, seat }: Seated): Promise<Encoded['gzipped']> {
  if (answer.gzipped || answer.json.length < LEAST_GZIPPED) return answer.gzipped
  const zip = (): Promise<Buffer<ArrayBuffer>> => promisify(gzip)(answer.json, { level: 4, chunkSize: 128 * 1024 })
  const body = gzipped.get(answer) ?? zipping.run(`${campaign.record.id} ${seat}`, zip)
  gzipped.set(answer, body)
  return body
}

async function send(c: Context, caller: Seated, answer: Encoded): Promise<Response> {
  const { outgoing } = c.env as Partial<HttpBindings>
  // A request to upgrade has none.
  if (outgoing) void caller.campaign.views.hold(caller, answer, finished(outgoing))
  const headers = { 'content-type': JSON_TYPE, vary: 'accept-encoding' }
  const encoding = accepts(c, { header: 'Accept-Encoding', supports: ['gzip'], default: 'identity' })
  const body = encoding === 'gzip' && (await compressed(answer, caller))
  return body ? c.body(body, 200, { ...headers, 'content-encoding': encoding }) : c.body(answer.json, 200, headers)
}

/** A writer may be in the middle of a resolution, so it is waited for only if that saves a long replay. */
async function awaitCheckpoints(caller: Seated): Promise<void> {
  const { writer, views, game } = caller.campaign
  if (await views.lacksCheckpoints(caller, game.state.now.turn)) await writer.leaveCheckpoints(caller.viewer)
}

export const streamRoutes: Route[] = [
  route({
    method: 'get',
    path: '/api/campaigns/:id/events',
    summary: 'The next page of the events that this viewer may see',
    admit: seated,
    query: pageQuerySchema,
    answer: { status: 200, schema: pageSchema },
    handle: async ({ c, caller, query }) =>
      send(c, caller, await caller.campaign.views.page(caller, query.after, query.limit)),
  }),
  route({
    method: 'get',
    path: '/api/campaigns/:id/outline',
    summary: 'The next chapters of this viewer’s stream, each with its landmarks',
    admit: seated,
    query: streamQuerySchema,
    answer: { status: 200, schema: outlinePageSchema },
    async handle({ c, caller, query }) {
      await awaitCheckpoints(caller)
      return send(c, caller, await caller.campaign.views.outline(caller, query.after))
    },
  }),
  route({
    method: 'get',
    path: '/api/campaigns/:id/checkpoint',
    summary: 'This viewer’s game at the end of a chapter, for the web client of the same release',
    admit: seated,
    query: checkpointQuerySchema,
    answer: { status: 200, types: [JSON_TYPE] },
    async handle({ c, caller, query }) {
      await awaitCheckpoints(caller)
      return send(c, caller, await caller.campaign.views.checkpoint(caller, query.n, query.part))
    },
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
