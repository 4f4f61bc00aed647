import type { Command, State } from '@leyline/campaign'
import type { CommandHeader } from '@leyline/protocol'
import { compareWhen, ORDER_PHASES, type OrderPhase, type ProvinceId, type Viewer } from '@leyline/rules/kernel'
import type { Draft, Order } from '@leyline/rules/orders'
import type { OpenStep } from '@leyline/turn'
import { ORDER_FORM, UNSAVED_ORDERS } from '../storage/contents.ts'
import type { Contents } from '../storage/format.ts'
import type { StoredValue } from '../storage/local.ts'
import type { Slot } from './fallbacks.ts'

export interface OrderDate {
  readonly turn: number
  readonly phase: OrderPhase
}

export interface Page extends OrderDate {
  readonly orders: readonly Order[]
  readonly ready: boolean
}

/** A page that the server does not have: it is on its way, or was refused. */
export interface Unsaved extends Page {
  /** Its command's, so that sending it again can have no second effect. */
  readonly id: string
  /** The epoch in which it was written. A rewind since then refuses it. */
  readonly epoch: number
  readonly refusal: string | null
}

/** The order that is being written. */
export interface Writing {
  /** Null for a new order, which goes last. */
  readonly slot: (Slot & OrderDate) | null
  readonly kind: string | null
  readonly typed: Draft
  /** The province whose card it was begun from. */
  readonly here?: ProvinceId
}

/** What the book needs of the seat that keeps it. */
interface Seat {
  readonly viewer: Viewer
  readonly state: State
  readonly step: OpenStep | null
  readonly canAct: boolean
  stored<T>(name: string, contents: Contents<T>, initial: T): StoredValue<T>
  /** Gives the reason if the command is refused. */
  send(command: Command & Partial<CommandHeader>): Promise<string | null>
}

/** A regent's orders for the open phase and later ones. Each change is sent at once, and kept here until it is saved. */
export class OrderBook {
  readonly #seat: Seat
  readonly #unsaved: StoredValue<readonly Unsaved[]>
  readonly #writing: StoredValue<Writing | null>
  #turnedTo = $state.raw<OrderDate | null>(null)

  constructor(seat: Seat) {
    this.#seat = seat
    this.#unsaved = seat.stored('unsaved-orders', UNSAVED_ORDERS, [])
    this.#writing = seat.stored('order', ORDER_FORM, null)
  }

  /** The phases that can still be given orders, to the end of the next turn. */
  get dates(): OrderDate[] {
    const { now } = this.#seat.state
    return [now.turn, now.turn + 1]
      .flatMap((turn) => ORDER_PHASES.map((phase) => ({ turn, phase })))
      .filter((date) => compareWhen(date, now) >= (this.#seat.step?.step === 'orders' ? 0 : 1))
  }

  /** The page that lies open. */
  get page(): Page {
    const { dates } = this
    const wanted = this.#turnedTo
    const date = dates.find((each) => wanted && compareWhen(each, wanted) === 0) ?? dates[0]
    return this.pageAt(date ?? { turn: this.#seat.state.now.turn + 1, phase: 'maintenance' })
  }

  /** The pages that are made ready together: the open one, or under `pace: season` all that are left of its turn. */
  get sitting(): Page[] {
    const { page } = this
    if (this.#seat.state.options.pace === 'round') return [page]
    return this.dates.filter(({ turn }) => turn === page.turn).map((date) => this.pageAt(date))
  }

  /** An order in the making outlives its phase, and is then a new order of the next. */
  get writing(): Writing | null {
    const writing = this.#writing.value
    return writing?.slot && compareWhen(writing.slot, this.page) !== 0 ? { ...writing, slot: null } : writing
  }

  set writing(writing: Writing | null) {
    this.#writing.value = writing
  }

  /** Orders whose phase ended before they could be saved. */
  get missed(): readonly Page[] {
    const [first] = this.dates
    return this.#unsaved.value.filter(
      (page) => first && compareWhen(page, first) < 0 && page.refusal !== null && page.orders.length > 0,
    )
  }

  turnTo(date: OrderDate): void {
    this.#turnedTo = date
  }

  /** Starts a new order that belongs in a round, turning to the next round if the open page is a maintenance's. */
  beginAction(writing: Omit<Writing, 'slot'>): void {
    const { page } = this
    if (page.phase === 'maintenance') this.turnTo({ turn: page.turn, phase: 'round-1' })
    this.writing = { ...writing, slot: null }
  }

  unsavedAt(date: OrderDate): Unsaved | undefined {
    return this.#unsaved.value.find((page) => compareWhen(page, date) === 0)
  }

  pageAt({ turn, phase }: OrderDate): Page {
    const { state, viewer, canAct } = this.#seat
    const unsaved = canAct ? this.unsavedAt({ turn, phase }) : undefined
    if (unsaved) return unsaved
    const saved = state.domains.get(viewer)?.orders.find((page) => compareWhen(page, { turn, phase }) === 0)
    // Taking over from a bot leaves its orders as they were saved, but not its readiness.
    const ready = compareWhen(state.now, { turn, phase }) === 0 ? !state.waiting.has(viewer) : saved?.ready === true
    return { turn, phase, orders: saved?.orders ?? [], ready }
  }

  /** Changes the open page's orders, which takes back its readiness. */
  write(orders: readonly Order[]): void {
    void this.save({ ...this.page, orders, ready: false })
  }

  /** The earliest phase goes last, since the word that completes it resolves it. */
  setReady(ready: boolean): void {
    for (const page of this.sitting.reverse()) if (page.ready !== ready) void this.save({ ...page, ready })
  }

  save({ turn, phase, orders, ready }: Page): Promise<void> {
    const id = crypto.getRandomValues(new Uint32Array(4)).join('-')
    return this.#send({ id, epoch: this.#seat.state.epoch, turn, phase, orders, ready, refusal: null })
  }

  async #send(page: Unsaved): Promise<void> {
    const { id, epoch, turn, phase, orders, ready } = page
    this.discard(page)
    this.#unsaved.value = [...this.#unsaved.value, page]
    const refusal = await this.#seat.send({ id, epoch, type: 'orders', turn, phase, orders: [...orders], ready })
    if (this.unsavedAt(page)?.id !== id) return
    this.discard(page)
    if (refusal !== null) this.#unsaved.value = [...this.#unsaved.value, { ...page, ready: false, refusal }]
  }

  discard(date: OrderDate): void {
    this.#unsaved.value = this.#unsaved.value.filter((page) => compareWhen(page, date) !== 0)
  }

  /** Sends again what an earlier visit left on its way. */
  resume(): void {
    for (const page of this.#unsaved.value) if (page.refusal === null) void this.#send(page)
  }
}
