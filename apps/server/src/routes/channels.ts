import {
  CHANNEL_KINDS,
  channelKindSchema,
  channelListSchema,
  channelSettingsSchema,
  seatQuerySchema,
  type ChannelList,
} from '@leyline/protocol'
import { SPECTATOR } from '@leyline/rules/kernel'
import type { StoredChannel } from '@leyline/store'
import { viewerOf } from '../campaign/seats.ts'
import { rejectIf, Rejection } from '../errors.ts'
import { seated, type Admit, type Seated } from '../http/callers.ts'
import { route, type Route } from '../http/route.ts'
import { addressee } from '../notices/commit-hook.ts'
import type { Services } from '../services.ts'
import { jsonBody } from './bodies.ts'

const path = '/api/campaigns/:id/channels'
const query = seatQuerySchema.extend({ kind: channelKindSchema })
const settingsBody = jsonBody(channelSettingsSchema, 16_384)
const answer = { status: 200, schema: channelListSchema }

/** Spectators share one link, and their news may be delayed, so they are told things in the page alone. */
export const subscriber: Admit<Seated> = async (c, services) => {
  const caller = await seated(c, services)
  if (viewerOf(caller.campaign.game.state, caller.seat) === SPECTATOR)
    throw new Rejection('forbidden', 'A seat that only watches gets its notices in the page.')
  if (caller.link.lent) throw new Rejection('forbidden', 'A stand-in gets notices in the page.')
  return caller
}

async function listFor({ store, noticeSender }: Services, { token }: Seated): Promise<ChannelList> {
  const kinds = CHANNEL_KINDS.filter((kind) => noticeSender.transports.has(kind))
  return channelListSchema.parse({ kinds, channels: await store.channels.list(token) })
}

function sendTest(
  { noticeSender, publicUrl }: Services,
  { campaign, seat }: Seated,
  channel: StoredChannel,
): Promise<void> {
  const to = addressee(campaign.record.id, campaign.game.state, seat, publicUrl)
  const lines = [`Notices for ${to.seatName} will arrive here.`]
  return noticeSender.test(channel, { occasion: 'test', headline: 'A test', lines, deadline: null, ...to })
}

export const channelRoutes: Route[] = [
  route({
    method: 'get',
    path,
    summary: 'The channels by which this seat is sent notices',
    admit: subscriber,
    query: seatQuerySchema,
    answer,
    handle: async ({ c, services, caller }) => c.json(await listFor(services, caller)),
  }),
  route({
    method: 'put',
    path,
    summary: 'Set this seat’s channel of one kind. It lasts until the seat’s link is renewed or revoked',
    admit: subscriber,
    query,
    body: settingsBody,
    answer,
    async handle({ c, services, caller, query: { kind } }) {
      const { campaign, seat, token } = caller
      const transport = services.noticeSender.transports.get(kind)
      if (!transport) throw new Rejection('not-allowed', 'This server’s host has not set up e-mail.')
      const settings = await settingsBody.read(c)
      const address = transport.admit(settings.address)
      const isKnown = (await services.store.channels.list(token)).some(
        (held) => held.kind === kind && held.address === address,
      )
      if (!isKnown) rejectIf(services.throttle.channelChange(campaign, seat))
      const isNew = await services.store.channels.save(campaign.record.id, seat, token, { ...settings, kind, address })
      const channel = (await services.store.channels.list(token)).find((held) => held.kind === kind)
      if (isNew && channel?.confirmed === false) await sendTest(services, caller, channel)
      return c.json(await listFor(services, caller))
    },
  }),
  route({
    method: 'delete',
    path,
    summary: 'Remove this seat’s channel of one kind',
    admit: subscriber,
    query,
    answer,
    async handle({ c, services, caller, query: { kind } }) {
      await services.store.channels.remove(caller.token, kind)
      return c.json(await listFor(services, caller))
    },
  }),
  route({
    method: 'post',
    path: `${path}/test`,
    summary:
      'Send a test by one of this seat’s channels, or again the request to confirm it. Its `error` says how it went',
    admit: subscriber,
    query,
    answer,
    async handle({ c, services, caller, query: { kind } }) {
      const { campaign, seat, token } = caller
      const channel = (await services.store.channels.list(token)).find((held) => held.kind === kind)
      if (!channel) throw new Rejection('not-found', 'This seat has no such channel.')
      rejectIf(services.throttle.channelChange(campaign, seat))
      await sendTest(services, caller, channel)
      return c.json(await listFor(services, caller))
    },
  }),
]
