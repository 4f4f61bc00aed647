import { Outbox } from '../../outbox/outbox.svelte.ts'
import { isWaiting } from '../../outbox/outgoing.ts'
import { LiveCampaign, type Status } from '@leyline/client'
import { isRefusal } from '@leyline/rules/kernel'
import { EMPTY_STAGE, planAct, type Stage } from '@leyline/scenes'
import { now } from '../../clock/now.ts'
import { publicPath } from '../../shell/base.ts'
import { server } from '../../shell/server.ts'
import { NUMBER, STAGE } from '../../storage/contents.ts'
import { StoredValue } from '../../storage/local.ts'
import type { FieldSeat } from './field-seat.ts'
import { predict, mageIn } from './predict.ts'

/** A `Date` header is good to a second, so a smaller difference of clocks than this is noise. */
const LEAST_SKEW_MS = 5000

export type Deed = Readonly<{ do: string } & Record<string, unknown>>

/** One mage as a phone knows him: the last word from the server, and all that he has done since. */
export class FieldClient {
  readonly fieldSeat: FieldSeat
  readonly outbox: Outbox
  readonly #live: LiveCampaign
  readonly #stage: StoredValue<Stage>
  readonly #skew = new StoredValue('field/skew', NUMBER, 0)

  status = $state<Status>('connecting')
  /** This mage's acts that the server has not accepted. */
  readonly queue = $derived.by(() =>
    this.outbox.all.flatMap(({ command, ...rest }) =>
      command.type === 'act' && command.by === this.fieldSeat.character ? [{ ...rest, command }] : [],
    ),
  )
  readonly waiting = $derived(this.queue.filter(isWaiting))
  readonly state = $derived.by(() =>
    predict(
      this.#stage.value,
      this.fieldSeat.seat,
      this.waiting.map(({ command }) => command),
    ),
  )
  readonly me = $derived.by(() => mageIn(this.state.stage, this.fieldSeat.character))

  constructor(fieldSeat: FieldSeat) {
    const name = JSON.stringify([fieldSeat.campaign, fieldSeat.seat, fieldSeat.character])
    this.fieldSeat = fieldSeat
    this.#stage = new StoredValue(`field/${name}`, STAGE, EMPTY_STAGE)
    this.#live = new LiveCampaign(server.campaign(fieldSeat.campaign, { seat: fieldSeat.seat }))
    this.#live.subscribe(() => this.#catchUp())
    this.outbox = new Outbox(fieldSeat.campaign, fieldSeat.seat, this.#live)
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
    const taken = [...this.queue.map(({ command }) => command.at), ...(this.me?.heard ?? [])]
    let at = this.now
    while (taken.includes(at)) at++
    void this.outbox.send({ ...deed, type: 'act', by: this.fieldSeat.character, at })
    return true
  }

  close(): void {
    this.outbox.close()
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
    const response = await fetch(publicPath('/healthz'), { cache: 'no-store' }).catch(() => undefined)
    const skew = Date.parse(response?.headers.get('date') ?? '') - Date.now()
    if (Number.isNaN(skew) || Date.now() - asked > LEAST_SKEW_MS / 2) return
    if (Math.abs(skew - this.#skew.value) > LEAST_SKEW_MS) this.#skew.value = skew
  }
}
