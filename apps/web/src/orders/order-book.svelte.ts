import type { Command, State } from '@leyline/campaign'
import { compareWhen, isRound, ORDER_PHASES, type Viewer } from '@leyline/rules/kernel'
import { areSameOrders, identityOf, MOST_REPLACED, savedFor, type Order, type SavedOrders } from '@leyline/rules/orders'
import { foresee } from '@leyline/rules/planning'
import type { Sight } from '@leyline/rules/world'
import type { OpenStep } from '@leyline/turn'
import type { Outbox } from '../outbox/outbox.svelte.ts'
import type { Outgoing } from '../outbox/outgoing.ts'
import { ORDER_FORM } from '../storage/contents.ts'
import type { Contents } from '../storage/format.ts'
import type { StoredValue } from '../storage/local.ts'
import { withSlot, type Slot } from './fallbacks.ts'
import type { OrderDate, Origin, Writing } from './writing.ts'

export interface PhaseOrders extends OrderDate {
  readonly orders: readonly Order[]
  readonly ready: boolean
}

/** A page that the server does not have: it is on its way, or was refused. */
export interface Unsaved extends PhaseOrders {
  readonly id: string
  readonly refusal: string | null
  /** First the saved orders that it was begun from, and then any sets that were sent since. */
  readonly replaces?: readonly Order[][] | undefined
}

const NO_ORDERS: readonly Order[] = []

/** What the book needs of the seat that keeps it. */
interface Seat {
  readonly viewer: Viewer
  readonly state: State
  readonly step: OpenStep | null
  readonly canPlay: boolean
  readonly outbox: Outbox
  stored<T>(name: string, contents: Contents<T>, initial: T): StoredValue<T>
  send(command: Command): Promise<Outgoing | null>
}

/** A regent's orders for the open phase and later ones. Each change is sent at once, and waits in the outbox until it is saved. */
export class OrderBook {
  readonly #seat: Seat
  readonly #writing: StoredValue<Writing | null>
  /** A rewind puts the book back at the open phase. */
  #turnedTo = $state.raw<(OrderDate & { readonly epoch: number }) | null>(null)
  readonly #unsaved = $derived.by(() =>
    this.#seat.outbox.all.flatMap(({ command, refusal = null }): Unsaved[] =>
      command.type === 'orders' && (command.for ?? this.#seat.viewer) === this.#seat.viewer
        ? [{ ...command, ready: command.ready && refusal === null, refusal }]
        : [],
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

  /** The page that lies open. An order in the making holds it at its own phase, or once that is over at the next like it. */
  get page(): PhaseOrders {
    const { dates } = this
    const meant = this.#meant
    const turnedTo = this.#turnedTo?.epoch === this.#seat.state.epoch ? this.#turnedTo : null
    const date = meant
      ? dates.find((each) => compareWhen(each, meant) >= 0 && isRound(each.phase) === isRound(meant.phase))
      : dates.find((each) => turnedTo && compareWhen(each, turnedTo) === 0)
    return this.pageAt(date ?? dates[0] ?? { turn: this.#seat.state.now.turn + 1, phase: 'maintenance' })
  }

  get #meant(): OrderDate | undefined {
    const writing = this.#writing.value
    return writing?.date ?? writing?.slot ?? undefined
  }

  /** The phase that the order in the making was for, if it has closed since. */
  get outlived(): OrderDate | undefined {
    const meant = this.#meant
    return meant && compareWhen(meant, this.page) < 0 ? meant : undefined
  }

  /** The pages that are made ready together: the open one, or under `pace: season` all that are left of its turn. */
  get sitting(): PhaseOrders[] {
    const { page } = this
    if (this.#seat.state.options.pace === 'round') return [page]
    return this.dates.filter(({ turn }) => turn === page.turn).map((date) => this.pageAt(date))
  }

  /** If the order that it was to change has run or been removed, it is a new order. */
  get writing(): Writing | null {
    const writing = this.#writing.value
    return writing?.slot ? { ...writing, slot: this.#located(writing.slot) } : writing
  }

  set writing(writing: Writing | null) {
    if (!writing) this.#mark(this.page)
    this.#writing.value = writing
  }

  #located(slot: Origin): Origin | null {
    if (!this.dates.some((date) => compareWhen(date, slot) === 0)) return null
    const identities = this.pageAt(slot).orders.map(identityOf)
    const index = slot.of === undefined || identities[slot.index] === slot.of ? slot.index : identities.indexOf(slot.of)
    return index in identities ? { ...slot, index } : null
  }

  /** The place on another page from which saving the order in the making will take it. */
  get movedFrom(): Origin | undefined {
    const slot = this.writing?.slot
    return slot && compareWhen(slot, this.page) !== 0 ? slot : undefined
  }

  /** Where on the open page the order in the making goes. */
  get slot(): Slot {
    return (!this.movedFrom && this.writing?.slot) || { index: this.page.orders.length, depth: 0 }
  }

  /** A fallback has no phase but that of its order. */
  get canTurn(): boolean {
    return !this.writing?.slot?.depth
  }

  /** Orders whose phase ended before they could be saved. */
  get missed(): readonly PhaseOrders[] {
    const [first] = this.dates
    return this.#unsaved.filter(
      (page) => first && compareWhen(page, first) < 0 && page.refusal !== null && page.orders.length > 0,
    )
  }

  /** Any order in the making comes along. */
  turnTo({ turn, phase }: OrderDate): void {
    const { writing } = this
    if (!this.canTurn) return
    this.#mark({ turn, phase })
    if (writing) this.writing = { ...writing, date: { turn, phase } }
  }

  #mark({ turn, phase }: OrderDate): void {
    this.#turnedTo = { turn, phase, epoch: this.#seat.state.epoch }
  }

  begin(form: Omit<Writing, 'slot' | 'date'>, { turn, phase }: OrderDate = this.page): void {
    this.writing = { ...form, date: { turn, phase }, slot: null }
  }

  /** Starts a new order that belongs in a round, turning to the next round if the date is a maintenance. */
  beginAction(form: Omit<Writing, 'slot' | 'date'>, date: OrderDate = this.page): void {
    this.begin(form, isRound(date.phase) ? date : { turn: date.turn, phase: 'round-1' })
  }

  /** Starts to change what is in a slot of the open page. */
  edit(slot: Slot, form: Pick<Writing, 'kind' | 'typed'>): void {
    const { turn, phase, orders } = this.page
    const order = orders[slot.index]
    if (order) this.writing = { ...form, slot: { ...slot, turn, phase, of: identityOf(order) } }
  }

  /** The open page's orders once the order in the making is saved as this. One that is moved brings its fallbacks. */
  ordersWith(order: Order): Order[] {
    const { page, slot, movedFrom } = this
    const moved = movedFrom ? this.pageAt(movedFrom).orders.slice(movedFrom.index, movedFrom.index + 1) : []
    return withSlot([...page.orders, ...moved], slot, order)
  }

  finish(order: Order): void {
    const { page, movedFrom } = this
    const orders = this.ordersWith(order)
    this.writing = null
    void this.save({ ...page, orders, ready: false })
    if (!movedFrom) return
    const left = this.pageAt(movedFrom)
    void this.save({ ...left, orders: left.orders.toSpliced(movedFrom.index, 1), ready: false })
  }

  /** How things should stand as a phase opens, after the pages before it, saved or not, less any order that is leaving them. */
  openingOf(sight: Sight, date: OrderDate, without?: OrderDate & Pick<Slot, 'index'>): Sight {
    const plan = this.dates
      .map((each) => this.pageAt(each))
      .map((page) =>
        without && compareWhen(page, without) === 0
          ? { ...page, orders: page.orders.toSpliced(without.index, 1) }
          : page,
      )
      .map((page) => ({ ...page, orders: page.orders.map((order) => ({ order, fails: false })) }))
    return foresee(sight, date, plan)
  }

  unsavedAt(date: OrderDate): Unsaved | undefined {
    return this.#unsaved.find((page) => compareWhen(page, date) === 0)
  }

  #saved(date: OrderDate): SavedOrders | undefined {
    const domain = this.#seat.state.domains.get(this.#seat.viewer)
    return domain && savedFor(domain, date)
  }

  /** The orders that the server has, whatever is waiting here. */
  savedAt(date: OrderDate): readonly Order[] {
    return this.#saved(date)?.orders ?? NO_ORDERS
  }

  /** Whether a refused page would replace orders that were saved from elsewhere after it was begun. */
  clashes({ refusal, replaces, ...page }: Unsaved): boolean {
    if (refusal === null || !replaces || this.#saved(page)?.by === 'bot') return false
    return ![page.orders, ...replaces].some((known) => areSameOrders(known, this.savedAt(page)))
  }

  pageAt({ turn, phase }: OrderDate): PhaseOrders {
    const { state, viewer, canPlay } = this.#seat
    const unsaved = canPlay ? this.unsavedAt({ turn, phase }) : undefined
    if (unsaved) return unsaved
    const saved = this.#saved({ turn, phase })
    // Taking over from a bot leaves its orders as they were saved, but not its readiness.
    const ready = compareWhen(state.now, { turn, phase }) === 0 ? !state.waiting.has(viewer) : saved?.ready === true
    return { turn, phase, orders: saved?.orders ?? NO_ORDERS, ready }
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
  save(page: PhaseOrders): Promise<string | null> {
    return this.#send(page, this.#replacedBy(page))
  }

  /** Saves a page in place of the orders that the server has, once its writer has seen them. */
  overrule(page: PhaseOrders): Promise<string | null> {
    return this.#send({ ...page, ready: false }, [[...this.savedAt(page)]])
  }

  /** What the server may hold, for all that this browser knows: a set that has left it may or may not have arrived. */
  #replacedBy(page: PhaseOrders): Order[][] {
    const unsaved = this.unsavedAt(page)
    if (!unsaved?.replaces) return [[...this.savedAt(page)], ...(unsaved ? [[...unsaved.orders]] : [])]
    const hasLeft = this.#seat.outbox.all.some(({ command, sent }) => sent && command.id === unsaved.id)
    const isRepeat = unsaved.ready === page.ready && areSameOrders(unsaved.orders, page.orders)
    if (!hasLeft || isRepeat) return [...unsaved.replaces]
    return [...unsaved.replaces, [...unsaved.orders]].slice(-MOST_REPLACED)
  }

  async #send({ turn, phase, orders, ready }: PhaseOrders, replaces: Order[][]): Promise<string | null> {
    const refused = await this.#seat.send({ type: 'orders', turn, phase, orders: [...orders], ready, replaces })
    return refused?.refusal ?? null
  }

  discard(date: OrderDate): void {
    const { outbox } = this.#seat
    const unsaved = outbox.all.find(({ command }) => command.id === this.unsavedAt(date)?.id)
    if (unsaved) outbox.discard(unsaved)
  }
}
