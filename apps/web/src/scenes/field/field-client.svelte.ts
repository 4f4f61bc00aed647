import { LiveCampaign, type Status } from '@leyline/client'
import { isRefusal } from '@leyline/rules/kernel'
import { EMPTY_STAGE, planAct, type Stage } from '@leyline/scenes'
import { now } from '../../clock/now.ts'
import { server } from '../../shell/server.ts'
import { NUMBER, STAGE } from '../../storage/contents.ts'
import { StoredValue } from '../../storage/local.ts'
import type { FieldSeat } from './field-seat.ts'
import { Outbox, type QueuedAct } from './outbox.ts'
import { predict, mageIn } from './predict.ts'

const RETRY_MS = 3000
/** A `Date` header is good to a second, so a smaller difference of clocks than this is noise. */
const LEAST_SKEW_MS = 5000
/** The refusals that sending again would not change. */
const FINAL = ['not-allowed', 'malformed', 'forbidden', 'phase-over', 'too-large']

export type Deed = Readonly<{ do: string } & Record<string, unknown>>

/** One mage as a phone knows him: the last word from the server, and all that he has done since. */
export class FieldClient {
  readonly fieldSeat: FieldSeat
  readonly #live: LiveCampaign
  readonly #outbox: Outbox
  readonly #stage: StoredValue<Stage>
  readonly #skew = new StoredValue('field/skew', NUMBER, 0)
  #sending = false

  status = $state<Status>('connecting')
  queue = $state.raw<QueuedAct[]>([])
  readonly waiting = $derived(this.queue.filter(({ refusal }) => refusal === undefined))
  readonly state = $derived.by(() =>
    predict(
      this.#stage.value,
      this.fieldSeat.seat,
      this.waiting.map(({ act }) => act),
    ),
  )
  readonly me = $derived.by(() => mageIn(this.state.stage, this.fieldSeat.character))

  constructor(fieldSeat: FieldSeat) {
    const name = JSON.stringify([fieldSeat.campaign, fieldSeat.seat, fieldSeat.character])
    this.fieldSeat = fieldSeat
    this.#outbox = new Outbox(name)
    this.#stage = new StoredValue(`field/${name}`, STAGE, EMPTY_STAGE)
    this.#live = new LiveCampaign(server.campaign(fieldSeat.campaign, { seat: fieldSeat.seat }))
    this.#live.subscribe(() => this.#catchUp())
    this.refresh()
  }

  /** The server's time, as well as the phone can tell. */
  get now(): number {
    return now() + this.#skew.value
  }

  /** Why the rules would refuse this now. */
  objection(deed: Deed): string | undefined {
    const plan = planAct(
      this.state,
      this.fieldSeat.seat,
      { ...deed, type: 'act', by: this.fieldSeat.character },
      this.now,
    )
    return isRefusal(plan) ? plan.message : undefined
  }

  /** Writes an act down before anything else, and sends it when there is signal. False if the rules refuse it. */
  perform(deed: Deed): boolean {
    if (this.objection(deed) !== undefined) return false
    // The time also tells this act from the others, so it must be new.
    const taken = [...this.queue.map(({ act }) => act.at), ...(this.me?.heard ?? [])]
    let at = this.now
    while (taken.includes(at)) at++
    const id = crypto.getRandomValues(new Uint32Array(4)).join('-')
    this.#outbox.put({ act: { ...deed, type: 'act', by: this.fieldSeat.character, at, id } })
    this.refresh()
    return true
  }

  retry({ act }: QueuedAct): void {
    this.#outbox.put({ act })
    this.refresh()
  }

  discard(queued: QueuedAct): void {
    this.#outbox.remove(queued)
    this.refresh()
  }

  /** Reads the outbox again, which another tab may have changed. */
  readonly refresh = (): void => {
    this.queue = this.#outbox.read()
    void this.#send()
  }

  close(): void {
    this.#live.close()
  }

  #catchUp(): void {
    const { status, history } = this.#live
    if (status === 'live' && this.status !== 'live') void this.#setClock()
    this.status = status
    if (status === 'live' && history.game.state.stage !== this.#stage.value)
      this.#stage.value = history.game.state.stage
  }

  async #setClock(): Promise<void> {
    const asked = Date.now()
    const response = await fetch('/healthz', { cache: 'no-store' }).catch(() => undefined)
    const skew = Date.parse(response?.headers.get('date') ?? '') - Date.now()
    if (Number.isNaN(skew) || Date.now() - asked > LEAST_SKEW_MS / 2) return
    if (Math.abs(skew - this.#skew.value) > LEAST_SKEW_MS) this.#skew.value = skew
  }

  /** One at a time and in order. An act leaves the outbox only once the server has it on disk. */
  async #send(): Promise<void> {
    if (this.#sending) return
    this.#sending = true
    const next = (): QueuedAct | undefined => this.#outbox.read().find(({ refusal }) => refusal === undefined)
    for (let queued = next(); queued; queued = next()) {
      const answer = await this.#live.send(queued.act)
      if (this.#live.status === 'closed' || this.#live.status === 'denied') break
      if ('ack' in answer) this.#outbox.remove(queued)
      else if (FINAL.includes(answer.code)) this.#outbox.put({ ...queued, refusal: answer.message })
      else await new Promise((resume) => setTimeout(resume, RETRY_MS))
      this.queue = this.#outbox.read()
    }
    this.#sending = false
  }
}
