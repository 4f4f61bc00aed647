import {
  connectCodeSchema,
  discordChannelSchema,
  seatQuerySchema,
  type ConnectCode,
  type DiscordChannelView,
} from '@leyline/protocol'
import { REFEREE } from '@leyline/rules/kernel'
import { newSecret, type CodePurpose } from '@leyline/store'
import { isoTime } from '../backup/export.ts'
import { rejectIf, Rejection } from '../errors.ts'
import { anyone, type Admit, type Seated } from '../http/callers.ts'
import { JSON_TYPE, route, type Route } from '../http/route.ts'
import { seatOwner } from '../recruiting/player-routes.ts'
import { jsonBody } from '../routes/bodies.ts'
import type { Services } from '../services.ts'
import type { DiscordBot } from './bot.ts'
import { interactionSchema, isSigned } from './interaction.ts'

const path = '/api/campaigns/:id/discord'
const CODE_MS = 15 * 60_000
const interactionBody = jsonBody(interactionSchema, 262_144)
const ofChannel = { query: seatQuerySchema, answer: { status: 200, schema: discordChannelSchema } }
const ofCode = { method: 'post', query: seatQuerySchema, answer: { status: 201, schema: connectCodeSchema } } as const

function botOf({ discord }: Services): DiscordBot {
  if (!discord) throw new Rejection('not-found', 'This server’s host has not set up a Discord bot.')
  return discord
}

const referee: Admit<Seated> = async (c, services) => {
  const caller = await seatOwner(c, services)
  if (caller.seat !== REFEREE) throw new Rejection('forbidden', 'Only the referee may do this.')
  return caller
}

async function issueCode(services: Services, { link }: Seated, purpose: CodePurpose): Promise<ConnectCode> {
  botOf(services)
  const [code, expires] = [newSecret(), services.now() + CODE_MS]
  await services.store.discordUsers.issue(link, purpose, code, expires)
  return { code, expiresAt: isoTime(expires) }
}

async function channelOf({ store, discord }: Services, { link }: Seated): Promise<DiscordChannelView> {
  const channel = await store.discordChannels.find('campaign', link.campaign)
  return {
    invitation: discord?.invitation ?? null,
    channel: channel ? { name: channel.name, error: channel.error } : null,
  }
}

export const discordRoutes: Route[] = [
  route({
    method: 'post',
    path: '/api/discord/interactions',
    summary: 'For Discord, which signs each request: the bot’s interactions endpoint',
    admit: anyone,
    body: interactionBody,
    answer: { status: 200, types: [JSON_TYPE] },
    async handle({ c, services }) {
      const bot = botOf(services)
      if (!isSigned(bot.publicKey, c.req.raw.headers, new Uint8Array(await c.req.arrayBuffer()), services.now()))
        throw new Rejection('unauthorised', 'This request does not bear a fresh signature of Discord’s.')
      return c.json(await bot.respond(await interactionBody.read(c)))
    },
  }),
  route({
    ...ofCode,
    path: `${path}/user`,
    summary: 'A code that connects this seat to the Discord user who gives it to /connect',
    admit: seatOwner,
    handle: async ({ c, services, caller }) => c.json(await issueCode(services, caller, 'user'), 201),
  }),
  route({
    method: 'delete',
    path: `${path}/user`,
    summary: 'Disconnect this seat from its Discord user',
    admit: seatOwner,
    query: seatQuerySchema,
    answer: { status: 204 },
    async handle({ c, services, caller }) {
      await services.store.discordUsers.disconnect(caller.link)
      return c.body(null, 204)
    },
  }),
  route({
    ...ofChannel,
    method: 'get',
    path: `${path}/channel`,
    summary: 'For the referee: the Discord channel in which the gazette is posted',
    admit: referee,
    handle: async ({ c, services, caller }) => c.json(await channelOf(services, caller)),
  }),
  route({
    ...ofCode,
    path: `${path}/channel`,
    summary: 'For the referee: a code that connects the campaign to the channel in which it is given to /connect',
    admit: referee,
    handle: async ({ c, services, caller }) => c.json(await issueCode(services, caller, 'channel'), 201),
  }),
  route({
    ...ofChannel,
    method: 'delete',
    path: `${path}/channel`,
    summary: 'For the referee: disconnect the campaign from its Discord channel',
    admit: referee,
    async handle({ c, services, caller }) {
      await services.store.discordChannels.disconnect(caller.link.campaign)
      return c.json(await channelOf(services, caller))
    },
  }),
  route({
    ...ofChannel,
    method: 'post',
    path: `${path}/gazette`,
    summary: 'For the referee: post the latest gazette now. The channel’s `error` says how it went',
    admit: referee,
    async handle({ c, services, caller }) {
      const channel = await services.store.discordChannels.find('campaign', caller.link.campaign)
      if (!channel) throw new Rejection('not-found', 'This campaign is connected to no channel.')
      rejectIf(services.throttle.channelChange(caller.campaign, caller.seat))
      await botOf(services).herald.postNow(channel)
      return c.json(await channelOf(services, caller))
    },
  }),
]
