import { LIMITS, pairLink } from '@leyline/protocol'
import { delayFor } from '@leyline/rules/clock'
import { dateName, SPECTATOR } from '@leyline/rules/kernel'
import { capitalised } from '@leyline/rules/words'
import { livingRegents } from '@leyline/rules/world'
import { openStep, type Game } from '@leyline/turn'
import { isVacated, seatName, viewerOf } from '../campaign/seats.ts'
import { Rejection } from '../errors.ts'
import { publicAddress } from '../http/addresses.ts'
import { runningDeadline, spectate } from '../showcase/spectating.ts'
import { spanText } from '../showcase/terms.ts'
import type { DiscordMessage } from './api.ts'
import { concernsOf, notConnected, type Asker, type Concern } from './asker.ts'
import type { BotContext } from './context.ts'
import { gazetteFor, turnAwaited } from './herald.ts'
import { inert, MOST, timeText, within } from './wording.ts'

const STRING_OPTION = 3
const MANAGE_CHANNELS = 1n << 4n

export interface SlashCommand {
  /** What Discord is told of it. */
  readonly definition: { readonly name: string; readonly description: string; readonly options?: readonly object[] }
  /** Throws a `Rejection` to say no. Whatever it answers, only the asker sees. */
  answer(context: BotContext, asker: Asker): Promise<DiscordMessage>
}

/** A command that says something of each campaign in question, from the asker's own stream. */
function report(
  name: string,
  description: string,
  linesOf: (game: Game, concern: Concern, context: BotContext) => string[] | Promise<string[]>,
): SlashCommand {
  return {
    definition: { name, description },
    async answer(context, asker) {
      const lines: string[] = []
      for (const concern of await concernsOf(context, asker)) {
        const { views, record, game: truth } = await context.campaigns.get(concern.campaign)
        const seat = concern.link && !isVacated(truth.state, concern.link.seat) ? concern.link.seat : SPECTATOR
        const delay = delayFor(truth.state.options, seat)
        const game = await views.gameOf({ viewer: viewerOf(truth.state, seat), delay })
        const { name, now, calendar, ended } = game.state
        lines.push(`**${inert(name)}**: ${inert(capitalised(dateName(now, calendar)))}`)
        if (ended || record.archivedAt) lines.push(`The campaign ${ended ? 'has ended' : 'is archived'}.`)
        else lines.push(...(await linesOf(game, concern, context)))
        if (delay > 0) lines.push(`This is what spectators see, ${spanText(delay)} behind play.`)
      }
      return { content: within(MOST.content, lines) }
    },
  }
}

const REVIEWING = 'The referee is reviewing the results.'

const deadline = report('deadline', 'When orders are due', (game, { link }) => {
  const { clock, regents, waiting } = game.state
  if (openStep(game)?.step === 'review') return [REVIEWING]
  const due = runningDeadline(game.state)
  const idle = clock.pausedAt === null ? 'There is no deadline.' : 'The clock is paused.'
  const own = link && regents.get(link.seat)
  return [
    due === null ? idle : `The deadline is ${timeText(due)}.`,
    ...(own && !own.dead ? [`${inert(own.name)} is ${waiting.has(own.id) ? 'not ready yet' : 'ready'}.`] : []),
  ]
})

const waiting = report('waiting', 'Who is not ready', async (game, { campaign }, { store }) => {
  if (openStep(game)?.step === 'review') return [REVIEWING]
  const holders = await store.players.holders(campaign)
  const lines = livingRegents(game.state)
    .filter(({ id }) => game.state.waiting.has(id))
    .map(({ id, name }) => {
      const holder = holders.get(id)
      const player = holder?.used ? (holder.standIn?.name ?? holder.name) : null
      return `- ${inert(name)}${player ? ` (${inert(player)})` : ''}`
    })
  return lines.length > 0 ? ['Not ready:', ...lines] : ['Everyone is ready.']
})

const seat: SlashCommand = {
  definition: { name: 'seat', description: 'A link that opens your seat on this device' },
  async answer(context, asker) {
    const { store, campaigns, publicUrl, now } = context
    const lines = [`Each link works once, within ${spanText(LIMITS.pairingMs)}. Show it to nobody.`]
    for (const { link } of await concernsOf(context, asker)) {
      if (!link) throw notConnected()
      const { state } = (await campaigns.get(link.campaign)).game
      if (isVacated(state, link.seat)) continue
      const url = pairLink(publicAddress(publicUrl), await store.pairings.issue(link, now() + LIMITS.pairingMs))
      lines.push(`**${inert(seatName(state, link.seat), 100)}** in ${inert(state.name, 100)}: <${url}>`)
    }
    if (lines.length === 1) throw notConnected()
    return { content: within(MOST.content, lines) }
  },
}

const gazette: SlashCommand = {
  definition: { name: 'gazette', description: 'The latest gazette, with the map' },
  async answer(context, asker) {
    const [{ campaign }, ...others] = await concernsOf(context, asker)
    if (others.some((other) => other.campaign !== campaign))
      throw new Rejection('not-allowed', 'You play in several campaigns. Ask in the channel of the one that you mean.')
    return gazetteFor(context, await spectate(await context.campaigns.get(campaign)))
  },
}

const connect: SlashCommand = {
  definition: {
    name: 'connect',
    description: 'Connect your seat to you, or a campaign to this channel',
    options: [{ type: STRING_OPTION, name: 'code', description: 'The code that Leyline showed you', required: true }],
  },
  async answer({ store, campaigns, now }, { user, interaction: { data, channel, member } }) {
    const code = String(data?.options.find(({ name }) => name === 'code')?.value).trim()
    const managed = member && (BigInt(member.permissions) & MANAGE_CHANNELS) !== 0n ? channel : undefined
    const redeemed = await store.discordUsers.redeem(code, managed ? ['user', 'channel'] : ['user'], now())
    if (!redeemed)
      throw new Rejection(
        'not-found',
        'That code does not work. It may be used up or too old. A code for a channel works only in a server, for someone who may manage that channel.',
      )
    const { link, purpose } = redeemed
    const campaign = await campaigns.get(link.campaign)
    const { state } = campaign.game
    if (managed && purpose === 'channel') {
      const turn = turnAwaited((await spectate(campaign)).state)
      await store.discordChannels.connect({
        campaign: link.campaign,
        channel: managed.id,
        name: managed.name ?? '',
        turn,
      })
      return { content: `The gazette of **${inert(state.name)}** will be posted here as each season ends.` }
    }
    await store.discordUsers.connect(link, user)
    const who = `**${inert(seatName(state, link.seat))}** in ${inert(state.name)}`
    return { content: `You are connected as ${who}. Try /deadline, /waiting and /seat.` }
  },
}

export const SLASH_COMMANDS: readonly SlashCommand[] = [deadline, waiting, seat, gazette, connect]
