import {
  assistantSchema,
  LIMITS,
  linkQuerySchema,
  newSeatSchema,
  seatListSchema,
  seatQuerySchema,
  tokenSchema,
  type Handover,
  type Seat,
} from '@leyline/protocol'
import { ASSISTANT, REFEREE, type Viewer } from '@leyline/rules/kernel'
import { LEFTOVERS } from '@leyline/rules/orders'
import type { LoadedCampaign } from '../campaign/loaded-campaign.ts'
import { requireSeat, seatName, seatsOf } from '../campaign/seats.ts'
import { Rejection } from '../errors.ts'
import { refereeOrHost } from '../http/callers.ts'
import { heldTokens, holdToken, seatCookie } from '../http/cookies.ts'
import { route, type Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { jsonBody } from './bodies.ts'

const assistantBody = jsonBody(assistantSchema, 1024)

/** An assistant is no more than their link, so the log knows nothing of them. */
async function assistantsOf({ store }: Services, campaign: string): Promise<Viewer[]> {
  return (await store.links.list(campaign))
    .map(({ seat }) => seat)
    .filter((seat) => seat.startsWith(ASSISTANT))
    .sort()
}

async function requireLinkable(services: Services, { record, game }: LoadedCampaign, seat: Viewer): Promise<void> {
  if (!(await assistantsOf(services, record.id)).includes(seat)) requireSeat(game.state, seat)
}

/** Comes once the link has ended, so that its holder can add nothing afterwards. */
async function shutOut(campaign: LoadedCampaign, seat: Viewer, handover: Handover): Promise<void> {
  campaign.feed.close('revoked', seat)
  const drop = LEFTOVERS.filter((leftover) => handover[leftover] === 'drop')
  if (drop.length === 0 || !campaign.game.state.regents.has(seat)) return
  const result = await campaign.submit({ seat: REFEREE, command: { type: 'oust', regent: seat, drop } })
  if ('code' in result) throw new Rejection(result.code, result.message)
}

export const seatRoutes: Route[] = [
  route({
    method: 'post',
    path: '/api/campaigns/:id/assistants',
    summary: 'For the referee or the host: add an assistant, who may do all that the referee may but manage links',
    admit: refereeOrHost,
    query: seatQuerySchema,
    body: assistantBody,
    answer: { status: 201, schema: newSeatSchema },
    async handle({ c, services, caller: { record } }) {
      const { name } = await assistantBody.read(c)
      const [seat, assistants] = [ASSISTANT + name, await assistantsOf(services, record.id)]
      if (assistants.includes(seat)) throw new Rejection('not-allowed', `${name} is an assistant already.`)
      if (assistants.length >= LIMITS.assistants)
        throw new Rejection('not-allowed', `A campaign may have at most ${LIMITS.assistants} assistants.`)
      return c.json({ seat, token: await services.store.links.renew(record.id, seat) }, 201)
    },
  }),
  route({
    method: 'get',
    path: '/api/campaigns/:id/seats',
    summary: 'For the referee or the host: the seats, and the state of each one’s link',
    admit: refereeOrHost,
    query: seatQuerySchema,
    answer: { status: 200, schema: seatListSchema },
    async handle({ c, services, caller: { record, game } }) {
      const holders = await services.store.players.holders(record.id)
      const states = new Map([...holders].map(([seat, { used }]) => [seat, used ? 'used' : 'unused'] as const))
      const seats = [...seatsOf(game.state), ...(await assistantsOf(services, record.id))].map((seat): Seat => ({
        seat,
        name: seatName(game.state, seat),
        link: states.get(seat) ?? 'revoked',
        player: holders.get(seat)?.name ?? undefined,
      }))
      return c.json({ seats })
    },
  }),
  route({
    method: 'post',
    path: '/api/campaigns/:id/link',
    summary: 'For the referee or the host: give a seat a new link, and end the old one',
    admit: refereeOrHost,
    query: linkQuerySchema,
    answer: { status: 200, schema: tokenSchema },
    async handle({ c, services, caller: campaign, query: { for: seat, seat: own, ...handover } }) {
      await requireLinkable(services, campaign, seat)
      const token = await services.store.links.renew(campaign.record.id, seat)
      await shutOut(campaign, seat, handover)
      // A referee who renews their own link must not lock themselves out.
      const cookie = seatCookie(campaign.record.id, seat)
      if (seat === own && heldTokens(c).has(cookie)) holdToken(c, services, cookie, token)
      return c.json({ token })
    },
  }),
  route({
    method: 'delete',
    path: '/api/campaigns/:id/link',
    summary: 'For the referee or the host: end a seat’s link, and close its sockets',
    admit: refereeOrHost,
    query: linkQuerySchema,
    answer: { status: 204 },
    async handle({ c, services, caller: campaign, query: { for: seat, ...handover } }) {
      await requireLinkable(services, campaign, seat)
      await services.store.links.revoke(campaign.record.id, seat)
      await shutOut(campaign, seat, handover)
      return c.body(null, 204)
    },
  }),
]
