import { LIMITS, type Problem, type Rate } from '@leyline/protocol'
import { SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import type { LoadedCampaign } from '../campaign/loaded-campaign.ts'

/**
 * Keeps any one seat from taking the server for itself. Each method returns its objection, if it has one.
 * Only real seats have buckets, so their number is bounded.
 */
export class Throttle {
  readonly #enabled: boolean
  readonly #buckets = new Map<string, { left: number; at: number }>()

  constructor(enabled: boolean) {
    this.#enabled = enabled
  }

  request(campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    return this.#take('requests', LIMITS.requestRate, campaign, seat)
  }

  command(campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    return this.#take('commands', LIMITS.commandRate, campaign, seat)
  }

  copy(campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    return this.#take('requests for a whole log', LIMITS.copyRate, campaign, seat)
  }

  channelChange(campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    const problem = this.#take('channel changes', LIMITS.channelRate, campaign, seat)
    return problem && { ...problem, message: 'That is enough tests and new addresses for now. Wait a few minutes.' }
  }

  socket(campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    const most = seat === SPECTATOR ? LIMITS.spectatorSockets : LIMITS.socketsPerSeat
    const isFull = this.#enabled && campaign.feed.countFor(seat) >= most
    return isFull ? { code: 'too-many', message: `This seat already has ${most} connections open.` } : undefined
  }

  #take(what: string, { burst, perSecond }: Rate, campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    if (!this.#enabled) return undefined
    const key = `${what} ${campaign.record.id} ${seat}`
    const now = performance.now()
    const { left, at } = this.#buckets.get(key) ?? { left: burst, at: now }
    const refilled = Math.min(burst, left + ((now - at) / 1000) * perSecond)
    if (refilled < 1)
      return {
        code: 'too-many',
        message: `A seat may send ${perSecond} ${what} a second. Wait a moment and try again.`,
      }
    this.#buckets.set(key, { left: refilled - 1, at: now })
    return undefined
  }
}
