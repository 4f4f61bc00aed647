import type { Command } from '@leyline/campaign'
import { regentColours } from '@leyline/chart'
import { LiveCampaign, type CampaignApi, type Status } from '@leyline/client'
import { IndexedHistory, type OpenedHistory, type HistoryOutline } from '@leyline/history'
import type { CampaignView, Fault } from '@leyline/protocol'
import { delayFor } from '@leyline/rules/clock'
import { isNonPlayer } from '@leyline/rules/hand'
import { ARCHIVE, REFEREE, SPECTATOR, type Names, type ProvinceId, type Viewer } from '@leyline/rules/kernel'
import { subjectKey, type Subject } from '@leyline/rules/story'
import { provinceIn, provinceName, Sight } from '@leyline/rules/world'
import { nameOfCharacter } from '@leyline/scenes'
import { NEW_GAME, openStep, takesProxy, untimely } from '@leyline/turn'
import { routerOver, type Router } from '../forms/route.ts'
import { Recollection, type HistoryReading } from '../history/recollection.svelte.ts'
import { provincesKnownTo } from '../map/known.ts'
import type { Overlay } from '../map/overlays.ts'
import { OrderBook } from '../orders/order-book.svelte.ts'
import { Outbox, type FormDraft } from '../outbox/outbox.svelte.ts'
import type { Outgoing } from '../outbox/outgoing.ts'
import { address, campaignPath } from '../shell/address.svelte.ts'
import type { Contents } from '../storage/format.ts'
import { StoredValue } from '../storage/local.ts'
import type { PlottedMarch } from '../war/marches.ts'
import type { HistoryCache } from './history-cache.ts'
import { isAtDesk } from './seating.ts'

/** What a form asks of the map while it is open. */
export interface Picking {
  readonly prompt: string
  /** The gist of the form, which on a phone may be out of sight. */
  readonly note?: string | undefined
  /** What must be seen to answer it. */
  readonly needs: readonly Overlay[]
  readonly pickable: readonly ProvinceId[] | null
  readonly picked: readonly ProvinceId[]
  readonly path: readonly ProvinceId[] | null
  /** The march that it would order, and where its army could be after one round. */
  readonly march?: PlottedMarch | undefined
  readonly reach?: readonly ProvinceId[]
  onpick(province: ProvinceId): void
}

/** All that is fetched before a campaign's socket is opened. */
export interface Sitting {
  readonly api: CampaignApi
  readonly view: CampaignView
  readonly opened: OpenedHistory
  readonly cache: HistoryCache | undefined
}

/** A campaign as this page shows it: one viewer's stream, at the moment that the address names. */
export class Campaign {
  readonly api: CampaignApi
  readonly id: string
  /** The seat that this browser holds. */
  readonly seat: Viewer
  readonly viewer: Viewer
  map = $state.raw<CampaignView['map']>(null)
  readonly book: OrderBook
  readonly outbox: Outbox
  readonly #live: LiveCampaign
  readonly #history: IndexedHistory
  readonly #recollection: Recollection
  #length = $state(0)
  #lastShown = { moment: 0, game: NEW_GAME }

  status = $state<Status>('connecting')
  fault = $state.raw<Fault | null>(null)
  /** Whether the host has archived it, so that it can only be read. */
  isArchived = $state(false)
  /** Whether the backlog has ever been in. */
  loaded = $state(false)
  selected = $state<ProvinceId | null>(null)
  pointedAt = $state.raw<readonly ProvinceId[]>([])
  picking = $state.raw<Picking | null>(null)
  /** Whether the open panel has asked for the whole window. */
  isMapPutAway = $state(false)

  /** The moment that the address names. While that is being fetched, the last one stays. */
  readonly #shown = $derived.by(() => {
    const { first = 0, length } = this.history
    const at = Number.parseInt(address.url.searchParams.get('at') ?? '')
    const moment = Number.isNaN(at) ? length : Math.max(first, Math.min(at, length))
    return (this.#lastShown = this.recall((history) => ({ moment, game: history.gameAt(moment) })) ?? this.#lastShown)
  })
  readonly moment = $derived(this.#shown.moment)
  readonly inPast = $derived(this.moment < this.#length)
  readonly #game = $derived(this.#shown.game)
  readonly state = $derived(this.#game.state)
  readonly calendar = $derived(this.history.calendar)
  readonly step = $derived(openStep(this.#game))
  readonly sight = $derived.by(() => (this.state.domains.has(this.viewer) ? new Sight(this.state, this.viewer) : null))
  readonly provinces = $derived.by(() => provincesKnownTo(this.state, this.viewer))
  readonly #regents = $derived(this.state.regents)
  readonly colours = $derived(regentColours(this.#regents.values()))
  readonly online = $derived(this.status === 'live')
  /** Whether the seat is the referee's or an assistant's. */
  readonly manages = $derived.by(() => isAtDesk(this.seat))
  /** False while looking through another seat, or at the archive. With no referee, the host reads as a spectator. */
  readonly isOwnView = $derived.by(() => {
    const atDesk = this.state.options.referee === 'none' ? SPECTATOR : REFEREE
    return this.viewer === (this.manages ? atDesk : this.seat)
  })
  readonly seatName = $derived.by(() =>
    this.manages && this.isOwnView && this.viewer === SPECTATOR ? 'The host' : this.nameOf(this.viewer),
  )
  /** How far behind play this page is kept, in milliseconds. */
  readonly delay = $derived.by(() => (this.isOwnView ? delayFor(this.state.options, this.seat) : 0))
  readonly canAct = $derived(this.isOwnView && !this.inPast && !this.isArchived)
  /** Whether this is the referee, looking through the seat of a regent whom they could act for. */
  readonly mayStandIn = $derived.by(
    () => !this.isOwnView && this.manages && this.sight?.me.dead === false && !this.state.ended,
  )
  /** For a player's seat it takes a word first, so that nobody acts in it by mistake. */
  readonly standsIn = $derived.by(() => this.mayStandIn && (isNonPlayer(this.state, this.viewer) || this.standInAsked))
  standInAsked = $state(false)
  /** Whether this page can give the viewer's orders, bids, letters and treaties. */
  readonly canPlay = $derived(this.canAct || (this.standsIn && !this.inPast && !this.isArchived))

  constructor({ api, view, opened, cache }: Sitting) {
    this.api = api
    this.id = view.id
    this.seat = view.seat
    this.viewer = view.viewer
    this.map = view.map
    this.fault = view.fault
    this.isArchived = view.archivedAt !== undefined
    this.book = new OrderBook(this)
    const { bearings, history, earlier } = opened
    this.#live = new LiveCampaign(api, undefined, history)
    this.#history = new IndexedHistory(history, earlier)
    this.#recollection = new Recollection(this.#history, earlier)
    this.#live.subscribe(() => {
      // The server's log is another, as after a restore. All that was typed is in storage, and nothing else here holds.
      if (this.#live.history !== history) return void Promise.resolve(cache?.erase()).then(() => location.reload())
      this.#catchUp()
      if (this.online) cache?.keep(bearings, history)
      else if (this.status === 'denied') void cache?.erase()
    })
    this.outbox = new Outbox(this.id, this.seat, this.#live)
  }

  /** The history grows in place, so whoever reads it is made to depend on its length. */
  get history(): HistoryOutline {
    void this.#length
    return this.#history
  }

  /** Whether a part of the history that is wanted could not be fetched. */
  get cannotRecall(): boolean {
    return this.#recollection.isFailing
  }

  recall<T>(read: HistoryReading<T>): T | undefined {
    void this.#length
    return this.#recollection.now(read)
  }

  fetch<T>(read: HistoryReading<T>): Promise<T> {
    return this.#recollection.eventually(read)
  }

  readonly nameOf = (viewer: Viewer): string => {
    if (viewer === REFEREE) return 'The referee'
    if (viewer === ARCHIVE) return 'The archive'
    return viewer === SPECTATOR
      ? 'Spectators'
      : (this.#regents.get(viewer)?.name ?? nameOfCharacter(this.state.stage, viewer))
  }

  /** A province's name. */
  readonly where = (id: ProvinceId): string => provinceName(this.state, id)

  readonly names: Names = { who: this.nameOf, where: this.where }

  readonly route: Router = (waypoints) =>
    routerOver((id) => provinceIn(this.state, id), this.state.ruleset.ley.seaMiles)(waypoints)

  /** Sends a command as of the epoch that this page knows. See `Outbox`. */
  send(command: Command, draft?: FormDraft): Promise<Outgoing | null> {
    const principal = this.standsIn && takesProxy(command) && { for: this.viewer }
    return this.outbox.send({ ...command, ...principal, epoch: this.#live.history.game.state.epoch }, draft)
  }

  /** Why the turn, as this page shows it, would not take a command now. */
  untimely(command: Command): string | undefined {
    return untimely(this.step, command, this.calendar)?.message
  }

  /** Something typed at this seat, under a name of the caller's. */
  stored<T>(name: string, contents: Contents<T>, initial: T): StoredValue<T> {
    return new StoredValue(JSON.stringify([this.id, this.seat, this.viewer, name]), contents, initial)
  }

  /** The address of a tab, at the moment shown unless another is given. Null is the present. */
  pathTo(tab: string, at = this.inPast ? this.moment : null): string {
    return campaignPath(this.id, this.isOwnView ? this.seat : this.viewer, tab, at)
  }

  /** The address of something's page. */
  pageOf(about: Subject): string {
    return `${this.pathTo('pages', null)}?page=${encodeURIComponent(subjectKey(about))}`
  }

  travel(at: number | null): void {
    address.glide(address.url.pathname + (at === null || at >= this.#length ? '' : `?at=${at}`))
  }

  close(): void {
    this.outbox.close()
    this.#recollection.close()
    this.#live.close()
  }

  /** The server closes its sockets as a campaign is archived or brought back. If this fails, the socket will too. */
  async #askIfArchived(): Promise<void> {
    const view = await this.api.describe().catch(() => undefined)
    if (view) this.isArchived = view.archivedAt !== undefined
  }

  #catchUp(): void {
    if (this.loaded && !this.online && this.#live.status === 'live') void this.#askIfArchived()
    this.#history.catchUp()
    this.#length = this.#history.length
    this.status = this.#live.status
    this.fault = this.#live.fault ?? this.fault
    this.loaded ||= this.#live.status === 'live'
  }
}
