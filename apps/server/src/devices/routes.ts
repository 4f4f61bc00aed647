import {
  deviceListSchema,
  deviceQuerySchema,
  joinedSchema,
  LIMITS,
  memoSchema,
  typedCodeSchema,
  pairingCodeSchema,
  seatQuerySchema,
  type Joined,
  type PairedDevice,
  type PairingCode,
} from '@leyline/protocol'
import { SPECTATOR } from '@leyline/rules/kernel'
import { hashOf } from '@leyline/store'
import { heldSeat } from '../campaign/held-seat.ts'
import { rejectIf, Rejection } from '../errors.ts'
import { anyone, heldLinks, seated, type Admit, type Seated } from '../http/callers.ts'
import { holdToken, requireOwnOrigin, seatCookie } from '../http/cookies.ts'
import { route, type Route } from '../http/route.ts'
import { jsonBody } from '../routes/bodies.ts'
import { deviceLabel } from './label.ts'

const codeBody = jsonBody(typedCodeSchema, 1024)
const memoBody = jsonBody(memoSchema, LIMITS.memoBytes)

/** The one person whose seat it is. */
const holder: Admit<Seated> = async (c, services) => {
  const caller = await seated(c, services)
  if (caller.seat === SPECTATOR)
    throw new Rejection('forbidden', 'Spectators share one link. Open that link on the other device.')
  if (caller.link.lent)
    throw new Rejection(
      'forbidden',
      'This seat is only lent to you. Open the link that you were given on the other device.',
    )
  return caller
}

export const deviceRoutes: Route[] = [
  route({
    method: 'post',
    path: '/api/campaigns/:id/pairing',
    summary: 'A code that opens this seat on one more device',
    admit: holder,
    query: seatQuerySchema,
    answer: { status: 201, schema: pairingCodeSchema },
    async handle({ c, services: { store, throttle, now }, caller: { campaign, seat, link } }) {
      rejectIf(throttle.command(campaign, seat))
      if ((await store.keys.list(link, 'device')).length >= LIMITS.devicesPerSeat)
        throw new Rejection('not-allowed', `A seat may have ${LIMITS.devicesPerSeat} devices. Remove one first.`)
      const endsAt = now() + LIMITS.pairingMs
      const code = await store.pairings.issue(link, endsAt)
      return c.json({ code, endsAt: new Date(endsAt).toISOString() } satisfies PairingCode, 201)
    },
  }),
  route({
    method: 'post',
    path: '/api/session/pairing',
    summary: 'Trade such a code for a cookie',
    admit: anyone,
    body: codeBody,
    answer: { status: 200, schema: joinedSchema },
    async handle({ c, services }) {
      if (c.req.header('origin') !== undefined) requireOwnOrigin(c, services)
      const { code } = await codeBody.read(c)
      const holds = new Set((await heldLinks(c, services)).filter(({ lent }) => !lent).map(({ hash }) => hash))
      const label = deviceLabel(c.req.header('user-agent'))
      const paired = await services.store.pairings.redeem(code, services.now(), { label, holds })
      if (!paired) throw new Rejection('unauthorised', 'This code is mistyped, used or out of date.')
      const { link, token } = paired
      if (token) holdToken(c, services, seatCookie(link.campaign, link.seat), token)
      return c.json({ seat: await heldSeat(services, link) } satisfies Joined)
    },
  }),
  route({
    method: 'get',
    path: '/api/campaigns/:id/devices',
    summary: 'The devices that were let into this seat by a code',
    admit: holder,
    query: seatQuerySchema,
    answer: { status: 200, schema: deviceListSchema },
    async handle({ c, services, caller: { link, token } }) {
      const devices = (await services.store.keys.list(link, 'device')).map(
        ({ id, label, createdAt }): PairedDevice => ({ id, label, createdAt, current: id === hashOf(token) }),
      )
      return c.json({ devices })
    },
  }),
  route({
    method: 'delete',
    path: '/api/campaigns/:id/devices',
    summary: 'Shut one such device out, and close its sockets',
    admit: holder,
    query: deviceQuerySchema,
    answer: { status: 204 },
    async handle({ c, services, caller, query }) {
      await services.store.keys.remove(caller.link, query.device)
      await services.campaigns.closeEndedSockets()
      return c.body(null, 204)
    },
  }),
  route({
    method: 'get',
    path: '/api/campaigns/:id/memo',
    summary: 'The text that this seat’s devices share. No other seat can read it',
    admit: holder,
    query: seatQuerySchema,
    answer: { status: 200, schema: memoSchema },
    handle: async ({ c, services, caller }) => c.json(await services.store.memos.read(caller.link)),
  }),
  route({
    method: 'put',
    path: '/api/campaigns/:id/memo',
    summary: 'Replace that text, unless another device has done so since the revision given',
    admit: holder,
    query: seatQuerySchema,
    body: memoBody,
    answer: { status: 204 },
    async handle({ c, services: { store, throttle }, caller: { campaign, seat, link } }) {
      rejectIf(throttle.command(campaign, seat))
      const { revision, body } = await memoBody.read(c)
      if (!(await store.memos.write(link, revision, body)))
        throw new Rejection('overtaken', 'Another device has changed this. Read it, and write again.')
      return c.body(null, 204)
    },
  }),
]
