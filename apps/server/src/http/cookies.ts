import type { Viewer } from '@leyline/rules/kernel'
import { hashOf } from '@leyline/store'
import type { Context } from 'hono'
import { deleteCookie, getCookie, setCookie } from 'hono/cookie'
import { Rejection } from '../errors.ts'
import type { Services } from '../services.ts'
import { publicPath } from './addresses.ts'

const PREFIX = 'leyline-'
export const HOST_COOKIE = `${PREFIX}host`
const PATH = '/api'
/** The longest that browsers allow. */
const LIFE_SECONDS = 400 * 24 * 60 * 60

/** A seat's id is hashed because it may hold characters that a cookie's name cannot. */
export function seatCookie(campaign: string, seat: Viewer): string {
  return `${campaignPrefix(campaign)}${hashOf(seat).slice(0, 12)}`
}

export function campaignPrefix(campaign: string): string {
  return `${PREFIX}${campaign}-`
}

/** The tokens that a browser holds, by the names of their cookies. */
export function heldTokens(c: Context, prefix = PREFIX): Map<string, string> {
  return new Map(Object.entries(getCookie(c)).filter(([name]) => name.startsWith(prefix)))
}

export function holdToken(c: Context, { publicUrl }: Services, name: string, token: string): void {
  const secure = publicUrl?.protocol === 'https:'
  const path = publicPath(publicUrl, PATH)
  setCookie(c, name, token, { path, httpOnly: true, sameSite: 'Strict', secure, maxAge: LIFE_SECONDS })
}

export function dropToken(c: Context, { publicUrl }: Services, name: string): void {
  deleteCookie(c, name, { path: publicPath(publicUrl, PATH) })
}

/** A browser sends cookies whichever page asks it to, so whatever changes things must show that the page was ours. */
export function requireOwnOrigin(c: Context, { publicUrl }: Services): void {
  const origin = URL.parse(c.req.header('origin') ?? '')
  const isOurs = origin !== null && (origin.origin === publicUrl?.origin || origin.host === c.req.header('host'))
  if (!isOurs)
    throw new Rejection(
      'forbidden',
      'The request did not come from this server’s own pages. Behind a proxy, set --public-url.',
    )
}
