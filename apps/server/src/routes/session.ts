import { joinedSchema, leaveQuerySchema, sessionSchema, tokenSchema, type Joined } from '@leyline/protocol'
import { holdingsOf } from '../accounts/held.ts'
import { heldSeat } from '../campaign/held-seat.ts'
import { anyone, heldLinks, openCampaignOf, unauthorised } from '../http/callers.ts'
import {
  campaignPrefix,
  dropToken,
  heldTokens,
  holdToken,
  HOST_COOKIE,
  requireOwnOrigin,
  seatCookie,
} from '../http/cookies.ts'
import { route, type Route } from '../http/route.ts'
import { jsonBody } from './bodies.ts'

const path = '/api/session'
const tokenBody = jsonBody(tokenSchema, 1024)

export const sessionRoutes: Route[] = [
  route({
    method: 'post',
    path,
    summary: 'Trade the token in a link for a cookie',
    admit: anyone,
    body: tokenBody,
    answer: { status: 200, schema: joinedSchema },
    async handle({ c, services }) {
      if (c.req.header('origin') !== undefined) requireOwnOrigin(c, services)
      const { token } = await tokenBody.read(c)
      const link = await services.store.links.find(token)
      if (!link && !(await services.store.links.isHost(token))) throw unauthorised()
      if (link) await openCampaignOf(services, link, token)
      const seat = link ? await heldSeat(services, link) : null
      // A player who tries their stand-in's link must not trade their own key for one that ends.
      const isLender =
        link?.lent && (await heldLinks(c, services)).some(({ hash, lent }) => hash === link.hash && !lent)
      if (!isLender) holdToken(c, services, link ? seatCookie(link.campaign, link.seat) : HOST_COOKIE, token)
      return c.json({ seat } satisfies Joined)
    },
  }),
  route({
    method: 'get',
    path,
    summary: 'The seats that this browser holds. One that is signed in is given cookies for its account’s',
    admit: anyone,
    answer: { status: 200, schema: sessionSchema },
    handle: async ({ c, services }) => c.json(await holdingsOf(c, services)),
  }),
  route({
    method: 'delete',
    path,
    summary: 'Make this browser forget one seat, one campaign, or all that it holds',
    admit: anyone,
    query: leaveQuerySchema,
    answer: { status: 204 },
    handle({ c, services, query: { campaign, seat } }) {
      requireOwnOrigin(c, services)
      const prefix = seat !== undefined ? seatCookie(campaign ?? '', seat) : campaign && campaignPrefix(campaign)
      for (const name of heldTokens(c, prefix || undefined).keys()) dropToken(c, services, name)
      return c.body(null, 204)
    },
  }),
]
