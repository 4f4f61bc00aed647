import { LIMITS } from '@leyline/protocol'
import { charactersIn, type Written } from '@leyline/store'
import { Frames } from '../views/frames.ts'
import { SharedFrame } from './shared-frame.ts'
import type { Subscription } from './subscription.ts'

/** After a sending, a busy campaign has this many times as long to itself. */
const REST_SHARE = 10
const LONGEST_REST_MS = 100

/**
 * Sends public events to the spectators, who may be thousands. A write to each costs about the same for one event as
 * for hundreds, so while a campaign is busy they are sent several commits at once. A lone event never waits.
 */
export class Gallery {
  readonly #subscriptions: ReadonlySet<Subscription>
  #held: Written[] = []
  #characters = 0
  /** The length of the public stream, with those that are held. */
  #length = 0
  #restsUntil = 0
  #timer: NodeJS.Timeout | undefined

  constructor(subscriptions: ReadonlySet<Subscription>) {
    this.#subscriptions = subscriptions
  }

  /** Takes the public events of a stored commit, which follow event `after` of their stream. */
  add(after: number, entries: readonly Written[]): void {
    const characters = charactersIn(entries)
    if (after !== this.#length || this.#characters + characters > LIMITS.pageBytes / 2) this.#send()
    this.#held = this.#held.concat(entries)
    this.#characters += characters
    this.#length = after + entries.length
    const rest = this.#restsUntil - performance.now()
    // Even then the players' answers go first.
    if (rest <= 0 || this.#held.length === 1) setImmediate(() => this.#send())
    else this.#timer ??= setTimeout(() => this.#send(), rest)
  }

  #send(): void {
    clearTimeout(this.#timer)
    const [began, held] = [performance.now(), this.#held]
    ;[this.#timer, this.#held, this.#characters] = [undefined, [], 0]
    if (held.length === 0) return
    const from = this.#length - held.length
    const frame = new SharedFrame(new Frames().of(from, held))
    for (const subscription of this.#subscriptions) subscription.offer(from, this.#length, frame)
    const now = performance.now()
    this.#restsUntil = now + Math.min(REST_SHARE * (now - began), LONGEST_REST_MS)
  }
}
