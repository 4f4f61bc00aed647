import {
  accountDetailsSchema,
  accountListSchema,
  accountNameSchema,
  accountPartQuerySchema,
  accountSearchSchema,
  accountSeatQuerySchema,
  LIMITS,
  quotaSchema,
  type AccountDetails,
  type AccountListing,
} from '@leyline/protocol'
import { isStorable } from '@leyline/rules/kernel'
import type { OpenSession, StoredAccount } from '@leyline/store'
import { deviceLabel } from '../devices/label.ts'
import { Rejection } from '../errors.ts'
import { heldLinks, host } from '../http/callers.ts'
import { route, type Route } from '../http/route.ts'
import { jsonBody } from '../routes/bodies.ts'
import type { Services } from '../services.ts'
import { signedIn } from './callers.ts'
import { realAddress } from './placeholder.ts'

const nameBody = jsonBody(accountNameSchema, 1024)
const quotaBody = jsonBody(quotaSchema, 1024)
const done = { status: 204 }

const MOST_LISTED = 50

function listingOf(account: StoredAccount): AccountListing {
  return { ...account, email: realAddress(account.email) }
}

async function detailsOf({ store: { accounts } }: Services, { id, userId }: OpenSession): Promise<AccountDetails> {
  const account = await accounts.find(userId)
  if (!account) throw new Rejection('unauthorised', 'This account has been deleted.')
  return {
    ...listingOf(account),
    discord: await accounts.hasDiscord(userId),
    passkeys: (await accounts.passkeysOf(userId)).map(({ name, ...passkey }) => ({ ...passkey, label: name })),
    sessions: (await accounts.sessionsOf(userId)).map(({ userAgent, ...session }) => ({
      ...session,
      label: deviceLabel(userAgent),
      current: session.id === id,
    })),
  }
}

/** Refuses a change that would leave an account, as given, with no way to sign in. */
function requireWayIn({ email, discord, passkeys }: AccountDetails): void {
  if (email === null && !discord && passkeys.length === 0)
    throw new Rejection('not-allowed', 'This is your only way to sign in. Add another first.')
}

export const accountRoutes: Route[] = [
  route({
    method: 'get',
    path: '/api/account',
    summary: 'The account that is signed in, with its ways to sign in and its sessions',
    admit: signedIn,
    answer: { status: 200, schema: accountDetailsSchema },
    handle: async ({ c, services, caller }) => c.json(await detailsOf(services, caller)),
  }),
  route({
    method: 'put',
    path: '/api/account',
    summary: 'Rename it',
    admit: signedIn,
    body: nameBody,
    answer: done,
    async handle({ c, services, caller }) {
      await services.store.accounts.update(caller.userId, await nameBody.read(c))
      return c.body(null, 204)
    },
  }),
  route({
    method: 'delete',
    path: '/api/account',
    summary: 'Erase it for good. Its seats stay in this browser, and leave every other that it is signed in on',
    admit: signedIn,
    answer: done,
    async handle({ c, services: { store, campaigns }, caller }) {
      await store.accounts.releaseKeys(caller.id, deviceLabel(c.req.header('user-agent')))
      await store.accounts.delete(caller.userId)
      await campaigns.closeEndedSockets()
      return c.body(null, 204)
    },
  }),
  route({
    method: 'delete',
    path: '/api/account/sessions',
    summary: 'End one of its sessions. That browser loses the account’s seats, and its sockets close',
    admit: signedIn,
    query: accountPartQuerySchema,
    answer: done,
    async handle({ c, services: { store, campaigns }, caller, query }) {
      await store.accounts.endSession(caller.userId, query.id)
      await campaigns.closeEndedSockets()
      return c.body(null, 204)
    },
  }),
  route({
    method: 'delete',
    path: '/api/account/passkeys',
    summary: 'Remove one of its passkeys',
    admit: signedIn,
    query: accountPartQuerySchema,
    answer: done,
    async handle({ c, services, caller, query }) {
      const account = await detailsOf(services, caller)
      requireWayIn({ ...account, passkeys: account.passkeys.filter(({ id }) => id !== query.id) })
      await services.store.accounts.removePasskey(caller.userId, query.id)
      return c.body(null, 204)
    },
  }),
  route({
    method: 'delete',
    path: '/api/account/discord',
    summary: 'Disconnect it from Discord',
    admit: signedIn,
    answer: done,
    async handle({ c, services, caller }) {
      requireWayIn({ ...(await detailsOf(services, caller)), discord: false })
      await services.store.accounts.removeDiscord(caller.userId)
      return c.body(null, 204)
    },
  }),
  route({
    method: 'put',
    path: '/api/account/seats',
    summary: 'Add to it a seat that this browser holds, until the seat’s link is renewed or revoked',
    admit: signedIn,
    query: accountSeatQuerySchema,
    answer: done,
    async handle({ c, services, caller: { userId }, query }) {
      const link = (await heldLinks(c, services)).find(
        ({ campaign, seat }) => campaign === query.campaign && seat === query.seat,
      )
      if (!link) throw new Rejection('forbidden', 'This browser does not hold that seat. Open its link first.')
      if (link.lent)
        throw new Rejection('forbidden', 'A seat that is only lent to you cannot be added to your account.')
      const others = (await services.store.accounts.seatsOf(userId)).filter(({ hash }) => hash !== link.hash)
      if (others.length >= LIMITS.seatsPerAccount)
        throw new Rejection('not-allowed', `An account may hold ${LIMITS.seatsPerAccount} seats. Forget one first.`)
      await services.store.accounts.addSeat(userId, link)
      return c.body(null, 204)
    },
  }),
  route({
    method: 'delete',
    path: '/api/account/seats',
    summary: 'Take a seat out of it, and out of every browser that it is signed in on',
    admit: signedIn,
    query: accountSeatQuerySchema,
    answer: done,
    async handle({ c, services: { store, campaigns }, caller: { userId }, query }) {
      const link = (await store.accounts.seatsOf(userId)).find(
        ({ campaign, seat }) => campaign === query.campaign && seat === query.seat,
      )
      if (link) await store.accounts.removeSeat(userId, link)
      await campaigns.closeEndedSockets()
      return c.body(null, 204)
    },
  }),
  route({
    method: 'get',
    path: '/api/accounts',
    summary: `For the host: up to ${MOST_LISTED} accounts, found by name, address or id. Founders come first, and then the newest`,
    admit: host,
    query: accountSearchSchema,
    answer: { status: 200, schema: accountListSchema },
    handle: async ({ c, services, query: { search = '' } }) =>
      c.json({ accounts: (await services.store.accounts.search(search, MOST_LISTED)).map(listingOf) }),
  }),
  route({
    method: 'put',
    path: '/api/accounts/:account/quota',
    summary: 'For the host: set how many campaigns an account may have. Lowering it erases none',
    admit: host,
    body: quotaBody,
    answer: done,
    async handle({ c, services }) {
      const [account = '', quota] = [c.req.param('account'), await quotaBody.read(c)]
      if (!isStorable(account) || !(await services.store.accounts.update(account, quota)))
        throw new Rejection('not-found', 'There is no such account.')
      return c.body(null, 204)
    },
  }),
]
