import { delayFor } from '@leyline/rules/clock'
import { ARCHIVE, REFEREE, type Viewer } from '@leyline/rules/kernel'
import { hashOf, isUnreachable, type Link } from '@leyline/store'
import type { Context } from 'hono'
import type { LoadedCampaign } from '../campaign/loaded-campaign.ts'
import { isVacated, requireSeat, viewerOf } from '../campaign/seats.ts'
import type { Reader } from '../campaign/views/views.ts'
import { messageOf, rejectIf, Rejection } from '../errors.ts'
import type { Services } from '../services.ts'
import { campaignPrefix, heldTokens, HOST_COOKIE, requireOwnOrigin, seatCookie } from './cookies.ts'

/** Finds out who is calling, or throws a `Rejection`. */
export type Admit<Caller> = (c: Context, services: Services) => Promise<Caller>

export interface Seated extends Reader {
  readonly campaign: LoadedCampaign
  readonly token: string
  readonly link: Link
}

export function unauthorised(): Rejection {
  return new Rejection('unauthorised', 'This needs a link that works. Yours may have been revoked or renewed.')
}

/** The bearer token if there is one, and otherwise the tokens in the cookies whose names start so. */
function tokensOf(c: Context, services: Services, ...prefixes: string[]): string[] {
  const header = c.req.header('authorization')
  const bearer = header && /^Bearer +(\S+)$/i.exec(header)?.[1]
  if (bearer) return [bearer]
  const tokens = prefixes.flatMap((prefix) => [...heldTokens(c, prefix).values()])
  const onlyReads = ['GET', 'HEAD'].includes(c.req.method) && c.req.header('upgrade') === undefined
  if (tokens.length > 0 && !onlyReads) requireOwnOrigin(c, services)
  return tokens
}

async function linksOf({ store }: Services, tokens: readonly string[]): Promise<{ link: Link; token: string }[]> {
  const links = await Promise.all(tokens.map(async (token) => ({ token, link: await store.links.find(token) })))
  return links.flatMap(({ token, link }) => (link ? [{ link, token }] : []))
}

/** The links that a browser's cookies open. */
export async function heldLinks(c: Context, services: Services): Promise<Link[]> {
  return (await linksOf(services, [...heldTokens(c).values()])).map(({ link }) => link)
}

async function holdsHostLink({ store }: Services, tokens: readonly string[]): Promise<boolean> {
  return (await Promise.all(tokens.map((token) => store.links.isHost(token)))).includes(true)
}

/** Opens a link's campaign. The first use of a link takes its seat from the bot that was keeping it. */
export async function openCampaignOf(
  { store, campaigns, log }: Services,
  { campaign: id, seat, used }: Link,
  token: string,
): Promise<LoadedCampaign> {
  const campaign = await campaigns.get(id).catch((error: unknown) => {
    if (isUnreachable(error)) throw error
    log.error({ err: error, campaign: id }, 'a campaign could not be loaded')
    throw new Rejection(
      'fault',
      `This campaign could not be loaded${seat === REFEREE ? `: ${messageOf(error)}` : '. Tell the referee.'}`,
    )
  })
  if (used) return campaign
  if (campaign.game.state.regents.get(seat)?.bot) {
    const result = await campaign.submit({
      seat,
      id: `first use of ${hashOf(token)}`,
      command: { type: 'seat', regent: seat, bot: null },
    })
    if ('code' in result) return campaign
  }
  await store.links.markUsed(token)
  return campaign
}

export const anyone: Admit<null> = () => Promise.resolve(null)

export const host: Admit<null> = async (c, services) => {
  const tokens = tokensOf(c, services, HOST_COOKIE)
  if (await holdsHostLink(services, tokens)) return null
  throw (await linksOf(services, tokens)).length > 0
    ? new Rejection('forbidden', 'Only the host may do this.')
    : unauthorised()
}

/** The holder of a seat in the campaign that the path names. The token alone decides which, and what they see. */
export const seated: Admit<Seated> = async (c, services) => {
  const id = c.req.param('id') ?? ''
  const picked = c.req.query('seat')
  const tokens = tokensOf(c, services, picked === undefined ? campaignPrefix(id) : seatCookie(id, picked))
  const [held, another] = await linksOf(services, tokens)
  if (!held)
    throw (await holdsHostLink(services, tokens))
      ? new Rejection('forbidden', 'The host’s link holds no seat.')
      : unauthorised()
  if (another)
    throw new Rejection('malformed', 'This browser holds several seats in the campaign. Pick one with ?seat=.')
  const { link, token } = held
  const { seat } = link
  if (link.campaign !== id) throw new Rejection('forbidden', 'This link is not for that campaign.')
  if (picked !== undefined && picked !== seat) throw new Rejection('forbidden', 'This link is not for that seat.')

  const campaign = await openCampaignOf(services, link, token)
  rejectIf(services.throttle.request(campaign, seat))
  const { state } = campaign.game
  if (isVacated(state, seat)) throw new Rejection('unauthorised', 'This link’s regent is no longer in the campaign.')
  const own = viewerOf(state, seat)
  const reader = { seat, viewer: own, seesAll: own === REFEREE, delay: delayFor(state.options, seat) }
  return { campaign, token, link, ...(await lookThrough(campaign, reader, c.req.query('as') ?? own)) }
}

async function lookThrough({ game, views }: LoadedCampaign, reader: Reader, viewer: Viewer): Promise<Reader> {
  if (viewer === reader.viewer) return reader
  if (viewer === ARCHIVE) {
    // Asked of their own stream, so that a delayed spectator learns no sooner that the campaign has ended.
    if ((await views.gameOf(reader)).state.archiveOpen) return { ...reader, viewer, delay: 0 }
    throw new Rejection('forbidden', 'The archive is not open.')
  }
  if (!reader.seesAll) throw new Rejection('forbidden', 'Only the referee may look through another seat.')
  requireSeat(game.state, viewer)
  return { ...reader, viewer }
}

/** The campaign's referee, or the server's host. */
export const refereeOrHost: Admit<LoadedCampaign> = async (c, services) => {
  if (await holdsHostLink(services, tokensOf(c, services, HOST_COOKIE)))
    return services.campaigns.get(c.req.param('id') ?? '')
  const { seat, campaign } = await seated(c, services)
  if (seat !== REFEREE) throw new Rejection('forbidden', 'Only the referee or the host may do this.')
  return campaign
}
