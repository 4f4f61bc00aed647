import type { State } from '@leyline/campaign'
import { pagePath } from '@leyline/protocol'
import { hashOf, type DiscordChannel } from '@leyline/store'
import { publicAddress } from '../http/addresses.ts'
import { spectate, type Spectacle } from '../showcase/spectating.ts'
import { DiscordRefusal, type DiscordApi, type DiscordMessage } from './api.ts'
import type { BotContext } from './context.ts'
import { gazetteMessage } from './wording.ts'

/** Well past the time that printing and posting take, so that only a dead server's claim lapses. */
const CLAIM_MS = 120_000
const RETRY_MS = 60_000
/** Discord bans an address that keeps making requests which it must refuse. */
const REFUSED_RETRY_MS = 3_600_000
/** The least time between a channel's posts, and between looks at a campaign whose spectators are kept behind. */
const REST_MS = 60_000

const REASONS = new Map([
  [401, 'Discord does not accept the bot’s token. Tell this server’s host.'],
  [403, 'The bot may not post there. Let it view the channel, send messages, embed links and attach files.'],
  [404, 'The channel is gone.'],
])

/** The first turn whose gazette is yet to come. */
export function turnAwaited({ now, ended }: State): number {
  return now.turn + Number(ended)
}

export async function gazetteFor({ press, publicUrl }: BotContext, spectacle: Spectacle): Promise<DiscordMessage> {
  const [paper, map] = await Promise.all([press.gazette(spectacle), press.picture(spectacle)])
  return gazetteMessage(paper, map, publicAddress(publicUrl, pagePath(spectacle.id)))
}

/** Posts each campaign's gazette once its spectators have seen a season end. Any number of servers may share the work. */
export class Herald {
  readonly #context: BotContext
  readonly #api: DiscordApi
  #latestRound = Promise.resolve()

  constructor(context: BotContext, api: DiscordApi) {
    this.#context = context
    this.#api = api
  }

  /** Resolves once every channel that is due has been tried. */
  round(): Promise<void> {
    const { store, now } = this.#context
    const work = async (): Promise<void> => {
      const due = await store.discordChannels.claimDue(now(), now() + CLAIM_MS)
      await Promise.all(due.map((channel) => this.#visit(channel, false)))
    }
    return (this.#latestRound = this.#latestRound.then(work, work))
  }

  /** Posts the latest gazette, whether or not it has been posted before. The channel's `error` says how it went. */
  postNow(channel: DiscordChannel): Promise<void> {
    return this.#visit(channel, true)
  }

  async #visit(channel: DiscordChannel, isAsked: boolean): Promise<void> {
    const { store, campaigns, log, now } = this.#context
    try {
      const campaign = await campaigns.get(channel.campaign)
      const seen = campaign.length
      const spectacle = await spectate(campaign)
      const turn = turnAwaited(spectacle.state)
      const isPosted = isAsked || turn > channel.turn
      if (isPosted) {
        const nonce = hashOf([channel.channel, spectacle.id, spectacle.state.epoch, turn, isAsked && now()].join())
        await this.#api.post(channel.channel, await gazetteFor(this.#context, spectacle), nonce.slice(0, 25))
      }
      await store.discordChannels.update(channel, {
        turn,
        seen: spectacle.isBehind ? 0 : seen,
        rests_until: isPosted || spectacle.isBehind ? now() + REST_MS : 0,
        ...(isPosted && { error: null }),
      })
    } catch (err) {
      log.warn({ err, campaign: channel.campaign }, 'a gazette was not posted to Discord')
      const { status = 0, waitMs = 0 } = err instanceof DiscordRefusal ? err : {}
      const reason = REASONS.get(status)
      await store.discordChannels.update(channel, {
        rests_until: now() + Math.max(waitMs, reason ? REFUSED_RETRY_MS : RETRY_MS),
        error: reason ?? (status ? `Discord answered ${status}.` : 'Discord could not be reached.'),
      })
    }
  }
}
