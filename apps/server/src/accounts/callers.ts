import type { OpenSession } from '@leyline/store'
import type { Context } from 'hono'
import { getCookie } from 'hono/cookie'
import { Rejection } from '../errors.ts'
import { host, type Admit } from '../http/callers.ts'
import { requireOwnOrigin } from '../http/cookies.ts'
import type { Services } from '../services.ts'

/** Over HTTPS it has a prefix. */
const SESSION_COOKIE = 'leyline.session_token'

export function passCookies(c: Context, from: Headers): void {
  for (const cookie of from.getSetCookie()) c.header('set-cookie', cookie, { append: true })
}

/** The browser's session with an account, if it has one. Using it keeps it alive. */
export async function sessionOf(c: Context, { signIn }: Services): Promise<OpenSession | undefined> {
  const hasCookie = Object.keys(getCookie(c)).some((name) => name.endsWith(SESSION_COOKIE))
  if (!hasCookie || !signIn.waysFor(c).available) return undefined
  const { api } = await signIn.authFor(c)
  const { headers, response } = await api.getSession({ headers: c.req.raw.headers, returnHeaders: true })
  passCookies(c, headers)
  return response?.session
}

export const signedIn: Admit<OpenSession> = async (c, services) => {
  const session = await sessionOf(c, services)
  if (!session) throw new Rejection('unauthorised', 'You are not signed in.')
  if (c.req.method !== 'GET') requireOwnOrigin(c, services)
  return session
}

/** Null for the host, and the id of any other account. Whoever is neither is refused as for `host`. */
export const hostOrAccount: Admit<string | null> = (c, services) =>
  host(c, services).catch(async (refusal: unknown) => {
    if (!(refusal instanceof Rejection) || c.req.header('authorization') || !(await sessionOf(c, services)))
      throw refusal
    return (await signedIn(c, services)).userId
  })

/** As `hostOrAccount`, of the accounts that the host lets found campaigns. */
export const founder: Admit<string | null> = async (c, services) => {
  const account = await hostOrAccount(c, services)
  if (account === null || (await services.store.accounts.find(account))?.quota) return account
  throw new Rejection('forbidden', 'The host has not let your account found campaigns.')
}
