import {
  accountEmailSchema,
  accountNameSchema,
  credentialSchema,
  departureSchema,
  LIMITS,
  mailedTokenSchema,
  signInWaysSchema,
} from '@leyline/protocol'
import type { OpenSession } from '@leyline/store'
import type { Context } from 'hono'
import { deviceLabel } from '../devices/label.ts'
import { Rejection } from '../errors.ts'
import { publicPath } from '../http/addresses.ts'
import { anyone, type Admit } from '../http/callers.ts'
import { requireOwnOrigin } from '../http/cookies.ts'
import { JSON_TYPE, route, type Route } from '../http/route.ts'
import { jsonBody } from '../routes/bodies.ts'
import type { Services } from '../services.ts'
import type { Authenticator } from './better-auth.ts'
import { passCookies, sessionOf, signedIn } from './callers.ts'
import { limitMail, limitSignIn } from './limits.ts'

// Better Auth does the work of each of these. None of its other endpoints is served.

const emailBody = jsonBody(accountEmailSchema, 1024)
const tokenBody = jsonBody(mailedTokenSchema, 4096)
const nameBody = jsonBody(accountNameSchema.partial(), 1024)
const credentialBody = jsonBody(credentialSchema, 65_536)

const SPENT_LINK = 'This link has been used, or is out of date. Ask for a new one.'

interface Entrant {
  readonly api: Authenticator['api']
  /** What every call to `api` is given. */
  readonly call: { readonly headers: Headers; readonly asResponse: true }
  readonly session: OpenSession | undefined
}

/** Anyone at one of the server's own pages, signed in or not. */
const entrant: Admit<Entrant> = async (c, services) => {
  requireOwnOrigin(c, services)
  limitSignIn(c, services)
  const { api } = await services.signIn.authFor(c)
  await services.store.accounts.sweep()
  return { api, call: { headers: c.req.raw.headers, asResponse: true }, session: await sessionOf(c, services) }
}

const member: Admit<Entrant> = async (c, services) => {
  await signedIn(c, services)
  return entrant(c, services)
}

/** Passes Better Auth's cookies on, and gives its answer. If it says no, the caller is told `refusal`. */
async function accepted(c: Context, answer: Promise<Response>, refusal: string): Promise<object> {
  const response = await answer
  if (response.status >= 500) throw new Error(`Better Auth answered ${response.status}`)
  if (!response.ok) throw new Rejection('unauthorised', refusal)
  passCookies(c, response.headers)
  return (await response.json()) as object
}

/** A browser has one session, so that signing out leaves it no seat of an earlier one. */
async function endEarlier({ store }: Services, session: OpenSession | undefined): Promise<void> {
  if (session) await store.accounts.endSession(session.userId, session.id)
}

async function mailTo(c: Context, services: Services, send: (email: string) => Promise<Response>): Promise<Response> {
  if (!services.mailer) throw new Rejection('not-allowed', 'This server’s host has not set up e-mail.')
  const email = (await emailBody.read(c)).email.toLowerCase()
  limitMail(c, services, email)
  const response = await send(email).catch((error: unknown) => {
    services.log.warn({ err: error }, 'a link for an account could not be mailed')
    throw new Rejection('unavailable', 'The mail could not be sent. Check the address, or try again later.')
  })
  if (!response.ok) throw new Rejection('not-allowed', 'This is your address already.')
  return c.body(null, 204)
}

export const signInRoutes: Route[] = [
  route({
    method: 'get',
    path: '/api/sign-in',
    summary: 'The ways to sign in that the host has set up',
    admit: anyone,
    answer: { status: 200, schema: signInWaysSchema },
    handle: ({ c, services }) => c.json(services.signIn.waysFor(c)),
  }),
  route({
    method: 'post',
    path: '/api/sign-in/passkey/options',
    summary: 'Begin to sign in with a passkey: the options for the browser’s WebAuthn call',
    admit: entrant,
    answer: { status: 200, types: [JSON_TYPE] },
    handle: async ({ c, caller: { api, call } }) =>
      c.json(await accepted(c, api.generatePasskeyAuthenticationOptions(call), 'Passkeys cannot be used here.')),
  }),
  route({
    method: 'post',
    path: '/api/sign-in/passkey',
    summary: 'Sign in with what that call gave',
    admit: entrant,
    body: credentialBody,
    answer: { status: 204 },
    async handle({ c, services, caller: { api, call, session } }) {
      const { credential } = await credentialBody.read(c)
      const answer = api.verifyPasskeyAuthentication({ ...call, body: { response: credential as never } })
      await accepted(c, answer, 'This passkey opens no account here. It may have been removed, or have taken too long.')
      await endEarlier(services, session)
      return c.body(null, 204)
    },
  }),
  route({
    method: 'post',
    path: '/api/account/passkeys/options',
    summary: 'Begin to make a passkey: for this account, or for a new one with the name given',
    admit: entrant,
    body: nameBody,
    answer: { status: 200, types: [JSON_TYPE] },
    async handle({ c, services: { store }, caller: { api, call, session } }) {
      const given = await nameBody.read(c)
      const name = session ? (await store.accounts.find(session.userId))?.name || 'Leyline' : given.name
      if (name === undefined) throw new Rejection('malformed', 'A new account needs a name.')
      if (session && (await store.accounts.passkeysOf(session.userId)).length >= LIMITS.passkeysPerAccount)
        throw new Rejection(
          'not-allowed',
          `An account may have ${LIMITS.passkeysPerAccount} passkeys. Remove one first.`,
        )
      const answer = api.generatePasskeyRegistrationOptions({ ...call, query: { name, context: name } })
      return c.json(await accepted(c, answer, 'Passkeys cannot be used here.'))
    },
  }),
  route({
    method: 'post',
    path: '/api/account/passkeys',
    summary: 'Store that passkey. A new account is signed in',
    admit: entrant,
    body: credentialBody,
    answer: { status: 204 },
    async handle({ c, caller: { api, call, session } }) {
      const { credential } = await credentialBody.read(c)
      const body = { response: credential, name: deviceLabel(c.req.header('user-agent')), createSession: !session }
      await accepted(
        c,
        api.verifyPasskeyRegistration({ ...call, body }),
        'The passkey could not be checked. Try again.',
      )
      return c.body(null, 204)
    },
  }),
  route({
    method: 'post',
    path: '/api/sign-in/email',
    summary: 'Mail a link that signs in, and makes an account if the address has none',
    admit: entrant,
    body: emailBody,
    answer: { status: 204 },
    handle: ({ c, services, caller: { api, call } }) =>
      mailTo(c, services, (email) =>
        api.signInMagicLink({ ...call, body: { email, name: email.split('@')[0]?.slice(0, 100) } }),
      ),
  }),
  route({
    method: 'post',
    path: '/api/sign-in/email/token',
    summary: 'Sign in with the token of that link',
    admit: entrant,
    body: tokenBody,
    answer: { status: 204 },
    async handle({ c, services, caller: { api, call, session } }) {
      await accepted(c, api.magicLinkVerify({ ...call, query: await tokenBody.read(c) }), SPENT_LINK)
      await endEarlier(services, session)
      return c.body(null, 204)
    },
  }),
  route({
    method: 'post',
    path: '/api/account/email',
    summary: 'Mail a link that gives this account an address, or a new one',
    admit: member,
    body: emailBody,
    answer: { status: 204 },
    handle: ({ c, services, caller: { api, call } }) =>
      mailTo(c, services, (newEmail) => api.changeEmail({ ...call, body: { newEmail } })),
  }),
  route({
    method: 'post',
    path: '/api/account/email/token',
    summary: 'Confirm the address with the token of that link',
    admit: member,
    body: tokenBody,
    answer: { status: 204 },
    async handle({ c, caller: { api, call } }) {
      await accepted(c, api.verifyEmail({ ...call, query: await tokenBody.read(c) }), SPENT_LINK)
      return c.body(null, 204)
    },
  }),
  route({
    method: 'post',
    path: '/api/sign-in/discord',
    summary: 'Begin to sign in with Discord, or to connect it to this account',
    admit: entrant,
    answer: { status: 200, schema: departureSchema },
    async handle({ c, services: { signIn, publicUrl }, caller: { api, call, session } }) {
      if (!signIn.waysFor(c).discord) throw new Rejection('not-allowed', 'This server’s host has not set up Discord.')
      const [home, account] = [publicPath(publicUrl, '/'), publicPath(publicUrl, '/account')]
      const body = {
        provider: 'discord',
        callbackURL: session ? account : home,
        errorCallbackURL: account,
        disableRedirect: true,
      }
      const answer = session ? api.linkSocialAccount({ ...call, body }) : api.signInSocial({ ...call, body })
      return c.json(departureSchema.parse(await accepted(c, answer, 'Discord cannot be used here.')))
    },
  }),
  route({
    method: 'get',
    path: '/api/auth/callback/discord',
    summary: 'Where Discord sends the browser back to',
    admit: anyone,
    answer: { status: 302 },
    async handle({ c, services }) {
      const { signIn, publicUrl } = services
      limitSignIn(c, services)
      // A proxy may have taken the base path off.
      const url = Object.assign(new URL(c.req.url), { pathname: publicPath(publicUrl, c.req.path) })
      const { headers } = await (await signIn.authFor(c)).handler(new Request(url, { headers: c.req.raw.headers }))
      passCookies(c, headers)
      return c.redirect(headers.get('location') ?? publicPath(publicUrl, '/account?error=failed'))
    },
  }),
]
