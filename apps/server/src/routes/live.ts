import type { Duplex } from 'node:stream'
import { upgradeWebSocket, type HttpBindings } from '@hono/node-server'
import { frameSchema, streamQuerySchema } from '@leyline/protocol'
import type { WebSocket } from 'ws'
import { Subscription } from '../campaign/feed/subscription.ts'
import { rejectIf, Rejection } from '../errors.ts'
import { seated, type Seated } from '../http/callers.ts'
import { route, type Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { runCommand } from './commands.ts'

/** With this many commands unanswered, a socket is not read until its answers have left. */
const MOST_UNANSWERED = 256

function follow(services: Services, caller: Seated, socket: WebSocket, wire: Duplex, after: number): void {
  const { campaign, token, seesAll } = caller
  const report = (error: unknown): never => {
    if (!(error instanceof Rejection)) campaign.reportFault(error)
    throw error
  }
  const subscription = new Subscription(caller, socket, wire, after, {
    page: (...asked) => campaign.views.page(...asked).catch(report),
    hold: (...held) => campaign.views.hold(...held),
  })
  socket.on('close', campaign.feed.add(subscription))
  if (!services.campaigns.has(campaign)) subscription.close('stopping')
  if (seesAll && campaign.fault) void subscription.tell({ fault: campaign.fault })
  // The link may have been revoked during the handshake, before the feed knew of this socket.
  services.store.links.find(token).then(
    (link) => link ?? subscription.close('revoked'),
    () => subscription.close('fault'),
  )

  socket.on('message', async (data) => {
    // A peer can go on sending after it has been told to close.
    if (socket.readyState !== socket.OPEN) return
    if (++subscription.unanswered === MOST_UNANSWERED) socket.pause()
    const answer = await runCommand(services, caller, String(data))
    // Left unanswered, it is sent again when the server is back.
    if ('code' in answer && answer.code === 'stopping') return
    if ('code' in answer && answer.code === 'unavailable') subscription.close('fault')
    else await subscription.tell(answer)
    if (subscription.unanswered-- === MOST_UNANSWERED) socket.resume()
  })
}

export const liveRoute: Route = route({
  method: 'get',
  path: '/api/campaigns/:id/live',
  summary: 'A WebSocket of this viewer’s events, first the backlog and then live. It takes commands too.',
  admit: seated,
  query: streamQuerySchema,
  answer: { status: 101, schema: frameSchema },
  handle({ c, services, caller, query }) {
    if (c.req.header('upgrade')?.toLowerCase() !== 'websocket')
      throw new Rejection('malformed', 'This address takes only WebSocket connections.')
    rejectIf(services.throttle.socket(caller.campaign, caller.seat))
    const { incoming } = c.env as HttpBindings
    return upgradeWebSocket(c, {
      onOpen: (_event, { raw }) => follow(services, caller, raw as WebSocket, incoming.socket, query.after),
    })
  },
})
