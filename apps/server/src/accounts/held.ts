import type { HeldSeat, Session } from '@leyline/protocol'
import { REFEREE } from '@leyline/rules/kernel'
import type { Link } from '@leyline/store'
import type { Context } from 'hono'
import { heldSeat } from '../campaign/held-seat.ts'
import { Rejection } from '../errors.ts'
import { heldTokens, holdToken, seatCookie } from '../http/cookies.ts'
import type { Services } from '../services.ts'
import { sessionOf } from './callers.ts'

/**
 * All that a browser holds. If it is signed in, it is first handed its session's key to each of the account's seats, in
 * place of any other token. So no other route knows of accounts, and ending a session takes those seats with it.
 */
export async function holdingsOf(c: Context, services: Services): Promise<Session> {
  const { accounts, links } = services.store
  const [tokens, signedIn] = [heldTokens(c), await sessionOf(c, services)]
  const keys = signedIn ? await accounts.keysFor(signedIn) : []
  for (const { link, token } of keys) {
    const name = seatCookie(link.campaign, link.seat)
    if (tokens.get(name) !== token) holdToken(c, services, name, token)
    tokens.set(name, token)
  }

  const account = signedIn && (await accounts.find(signedIn.userId))
  const standing = ({ hash, lent }: Link): Pick<HeldSeat, 'inAccount'> =>
    account && !lent ? { inAccount: keys.some(({ link }) => link.hash === hash) } : {}
  const session: Session = { host: false, seats: [] }
  for (const token of tokens.values()) {
    const link = await links.find(token)
    if (link) session.seats.push({ ...(await heldSeat(services, link)), ...standing(link) })
    else session.host ||= await links.isHost(token)
  }
  return account
    ? { ...session, account: { name: account.name, quota: account.quota, founded: account.founded } }
    : session
}

/** A founder who has handed a campaign over can no longer erase it. */
export async function requireOwnCampaign(
  { store: { accounts } }: Services,
  account: string,
  id: string,
): Promise<void> {
  const hasFounded = (await accounts.find(account))?.founded.includes(id)
  const referees = (await accounts.seatsOf(account)).some(({ campaign, seat }) => campaign === id && seat === REFEREE)
  if (!hasFounded || !referees)
    throw new Rejection('forbidden', 'Only the host may do this, or the campaign’s founder while they are its referee.')
}
