import type { Command, State } from '@leyline/campaign'
import { compareWhen, ORDER_PHASES, type OrderPhase, type ProvinceId, type Viewer } from '@leyline/rules/kernel'
import type { Draft, Order } from '@leyline/rules/orders'
import type { OpenStep } from '@leyline/turn'
import type { Outbox } from '../outbox/outbox.svelte.ts'
import type { Outgoing } from '../outbox/outgoing.ts'
import { ORDER_FORM } from '../storage/contents.ts'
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
  readonly id: string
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
  readonly outbox: Outbox
  stored<T>(name: string, contents: Contents<T>, initial: T): StoredValue<T>
  send(command: Command): Promise<Outgoing | null>
}

/** A regent's orders for the open phase and later ones. Each change is sent at once, and waits in the outbox until it is saved. */
export class OrderBook {
  readonly #seat: Seat
  readonly #writing: StoredValue<Writing | null>
  #turnedTo = $state.raw<OrderDate | null>(null)
  readonly #unsaved = $derived.by(() =>
    this.#seat.outbox.all.flatMap(({ command, refusal = null }): Unsaved[] =>
      command.type === 'orders' ? [{ ...command, ready: command.ready && refusal === null, refusal }] : [],
    ),
  )

  constructor(seat: Seat) {
    this.#seat = seat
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
    return this.#unsaved.filter(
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
    return this.#unsaved.find((page) => compareWhen(page, date) === 0)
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

  /** Gives the reason if it is refused. The page then stays in the book, unsaved. */
  async save({ turn, phase, orders, ready }: Page): Promise<string | null> {
    const refused = await this.#seat.send({ type: 'orders', turn, phase, orders: [...orders], ready })
    return refused?.refusal ?? null
  }

  discard(date: OrderDate): void {
    const { outbox } = this.#seat
    const unsaved = outbox.all.find(({ command }) => command.id === this.unsavedAt(date)?.id)
    if (unsaved) outbox.discard(unsaved)
  }
}
