import { LIMITS, sizeInWords, type Problem, type Rate } from '@leyline/protocol'
import { REFEREE, SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { counted } from '@leyline/rules/words'
import type { LoadedCampaign } from '../campaign/loaded-campaign.ts'
import { actorOf } from '../campaign/seats.ts'

type Buckets = Map<string, { readonly left: number; readonly at: number }>

const MOST_STRANGERS = 20_000
const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60, second: 1 }

/** Rounded up, so that it is always long enough. */
function waitInWords(seconds: number): string {
  const [unit, length] = Object.entries(SECONDS_IN).find(([, each]) => seconds >= 2 * each) ?? ['second', 1]
  return counted(Math.ceil(seconds / length), unit)
}

/** In the shortest unit that makes it a whole thing or more: "6 a minute". */
function rateInWords({ perSecond }: Rate): string {
  const [unit, length] = Object.entries(SECONDS_IN).findLast(([, each]) => perSecond * each >= 1) ?? [
    'day',
    SECONDS_IN.day,
  ]
  return `${Math.round(perSecond * length)} ${unit === 'hour' ? 'an' : 'a'} ${unit}`
}

function tooMany(what: string, rate: Rate, wait: number): Problem | undefined {
  if (wait === 0) return undefined
  const limit = `The limit is ${rate.burst.toLocaleString('en')} at once, and then ${rateInWords(rate)}.`
  return { code: 'too-many', message: `That is too many ${what}. ${limit} Try again in ${waitInWords(wait)}.` }
}

function keyOf(what: string, campaign: LoadedCampaign, seat: Viewer): string {
  return `${what} ${campaign.record.id} ${seat}`
}

function budgetOf(seat: Viewer): Rate {
  return actorOf(seat) === REFEREE ? LIMITS.refereeBytes : LIMITS.seatBytes
}

/**
 * Keeps any one seat from taking the server for itself. Each method returns its objection, if it has one.
 * Only real seats and the latest strangers have buckets, so their number is bounded.
 */
export class Throttle {
  readonly #enabled: boolean
  readonly #now: () => number
  readonly #seats: Buckets = new Map()
  readonly #strangers: Buckets = new Map()

  constructor(enabled: boolean, now = (): number => performance.now()) {
    this.#enabled = enabled
    this.#now = now
  }

  request(campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    return this.#count('requests', LIMITS.requestRate, campaign, seat)
  }

  command(campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    return this.#count('commands', LIMITS.commandRate, campaign, seat)
  }

  copy(campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    return this.#count('exports, imports and forks', LIMITS.copyRate, campaign, seat)
  }

  channelChange(campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    return this.#count('test notices and new addresses', LIMITS.channelRate, campaign, seat)
  }

  /** Its code is not `too-many`, which a client waits out: that would keep a seat's orders behind one long letter. */
  spend(campaign: LoadedCampaign, seat: Viewer, bytes: number): Problem | undefined {
    const budget = budgetOf(seat)
    const wait = this.#take(this.#seats, keyOf('bytes', campaign, seat), budget, bytes)
    if (wait === 0) return undefined
    const [most, daily] = [budget.burst, budget.perSecond * SECONDS_IN.day].map(sizeInWords)
    return {
      code: 'over-budget',
      message: `This seat has written too much lately. The limit is ${most} at once, and then ${daily} a day. Send something shorter, or try again in ${waitInWords(wait)}.`,
    }
  }

  /** Gives back what was spent on a command that stored nothing. */
  refund(campaign: LoadedCampaign, seat: Viewer, bytes: number): void {
    this.#take(this.#seats, keyOf('bytes', campaign, seat), budgetOf(seat), -bytes)
  }

  socket(campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    const most = seat === SPECTATOR ? LIMITS.spectatorSockets : LIMITS.socketsPerSeat
    if (!this.#enabled || campaign.feed.countFor(seat) < most) return undefined
    const message = `This link already has ${most.toLocaleString('en')} connections open, which is the limit. Close one and try again.`
    return { code: 'too-many', message }
  }

  /** For one who holds no seat, known only by a name such as their address. */
  stranger(what: string, rate: Rate, who: string): Problem | undefined {
    const wait = this.#take(this.#strangers, `${what} ${who}`, rate, 1)
    const [oldest = ''] = this.#strangers.keys()
    if (this.#strangers.size > MOST_STRANGERS) this.#strangers.delete(oldest)
    return tooMany(what, rate, wait)
  }

  #count(what: string, rate: Rate, campaign: LoadedCampaign, seat: Viewer): Problem | undefined {
    return tooMany(what, rate, this.#take(this.#seats, keyOf(what, campaign, seat), rate, 1))
  }

  /** Takes `amount` and returns 0, or takes nothing and returns the seconds until the bucket holds that much. */
  #take(buckets: Buckets, key: string, { burst, perSecond }: Rate, amount: number): number {
    if (!this.#enabled) return 0
    const now = this.#now()
    const { left, at } = buckets.get(key) ?? { left: burst, at: now }
    const refilled = Math.min(burst, left + ((now - at) / 1000) * perSecond)
    if (refilled < amount) return (amount - refilled) / perSecond
    buckets.set(key, { left: refilled - amount, at: now })
    return 0
  }
}
