import type { Link } from '@leyline/store'
import { Rejection } from '../errors.ts'
import type { BotContext } from './context.ts'
import type { Interaction } from './interaction.ts'

/** Away from a campaign's channel, a command answers for this many of the asker's seats. */
const MOST_SEATS = 5

/** Whoever has typed a command, and where. */
export interface Asker {
  readonly user: { readonly id: string; readonly name: string }
  readonly interaction: Interaction
}

/** A campaign that a command is about, with the asker's seat in it. With none, they are answered as a spectator. */
export interface Concern {
  readonly campaign: string
  readonly link: Link | undefined
}

/** Those connected by a code, and those of the account that signs in as this Discord user. */
export async function seatsOf({ store }: BotContext, { user }: Asker): Promise<Link[]> {
  const links = [...(await store.discordUsers.seatsOf(user.id)), ...(await store.accounts.seatsOfDiscordUser(user.id))]
  return [...new Map(links.map((link) => [link.hash, link])).values()]
}

/** A thread counts as the channel that it is in. */
async function campaignHere({ store }: BotContext, { channel }: Interaction): Promise<string | undefined> {
  for (const id of [channel?.id, channel?.parent_id]) {
    const connected = id ? await store.discordChannels.find('channel', id) : undefined
    if (connected) return connected.campaign
  }
  return undefined
}

/** The channel's campaign, or anywhere else the asker's own. There is at least one. */
export async function concernsOf(context: BotContext, asker: Asker): Promise<[Concern, ...Concern[]]> {
  const here = await campaignHere(context, asker.interaction)
  const seats = (await seatsOf(context, asker)).filter(({ campaign }) => here === undefined || campaign === here)
  const [first, ...rest] = seats.slice(0, MOST_SEATS).map((link) => ({ campaign: link.campaign, link }))
  if (first) return [first, ...rest]
  if (here !== undefined) return [{ campaign: here, link: undefined }]
  throw notConnected()
}

export function notConnected(): Rejection {
  return new Rejection(
    'not-found',
    'No seat is connected to you here. Open your seat, and under More, Players, press “Connect Discord”.',
  )
}
