import type { Summary } from '@leyline/campaign'
import type {
  Ack,
  CalendarFeed,
  CampaignView,
  ChannelKind,
  ChannelList,
  ChannelSettings,
  CommandInput,
  Fork,
  Founded,
  CommandHeader,
  Handover,
  MapImage,
  NewSeat,
  OutlinePage,
  Page,
  ScheduledDeadlines,
  Seat,
  WireCommand,
} from '@leyline/protocol'
import type { Viewer } from '@leyline/rules/kernel'
import { headersOf, json, request, urlOf, type Access, type Query } from './http.ts'

export interface View {
  /** Which of the browser's seats asks. */
  readonly seat?: Viewer
  /** For the referee: the viewer to look through. */
  readonly as?: Viewer
}

/** A command as its sender writes it. One with no `id` is given a new one. */
export type OutgoingCommand = CommandInput & Partial<CommandHeader>

/**
 * Nobody can guess it. It begins with the time, so the ids of one commit are stored side by side.
 * (`randomUUID` is missing from pages served over plain HTTP.)
 */
export function newId(): string {
  return [Date.now(), ...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('-')
}

export function withId(command: OutgoingCommand): WireCommand {
  return { ...command, id: command.id ?? newId() }
}

/** One campaign's HTTP routes, as one seat. Each method throws an `ApiError` if it is refused. */
export class CampaignApi {
  readonly #access: Access
  readonly #view: View
  readonly id: string

  constructor(access: Access, id: string, view: View) {
    this.#access = access
    this.#view = view
    this.id = id
  }

  describe(): Promise<CampaignView> {
    return this.#request('GET', '')
  }

  command(command: OutgoingCommand): Promise<Ack> {
    return this.#request('POST', '/commands', {}, json(withId(command)))
  }

  events(after = 0, limit?: number): Promise<Page> {
    return this.#request('GET', '/events', { after, limit })
  }

  /** The chapters of this viewer's stream that end after event `after`. */
  outline(after = 0): Promise<OutlinePage> {
    return this.#request('GET', '/outline', { after })
  }

  /** A part of the checkpoint at a chapter's end. Its inside may change with any release. */
  checkpoint(n: number, part: 'body' | 'ground'): Promise<unknown> {
    return this.#request('GET', '/checkpoint', { n, part })
  }

  summary(): Promise<Summary> {
    return this.#request('GET', '/summary')
  }

  /** For the referee or the host, as are the two that follow. */
  async seats(): Promise<Seat[]> {
    return (await this.#request<{ seats: Seat[] }>('GET', '/seats')).seats
  }

  /** Returns a new token for the seat. The old one stops working. */
  async renewLink(seat: Viewer, handover: Handover = {}): Promise<string> {
    return (await this.#request<{ token: string }>('POST', '/link', { for: seat, ...handover })).token
  }

  revokeLink(seat: Viewer, handover: Handover = {}): Promise<void> {
    return this.#request('DELETE', '/link', { for: seat, ...handover })
  }

  /** Gives an assistant referee a link of their own. Revoking it removes them. */
  addAssistant(name: string): Promise<NewSeat> {
    return this.#request('POST', '/assistants', {}, json({ name }))
  }

  /** For a referee: copies the campaign, up to the close of a phase's orders, into a new one. `key` is as for `found`. */
  fork(from: Fork, key?: string): Promise<Founded> {
    return this.#request('POST', '/fork', {}, json(from), key)
  }

  /** For a referee: where to download the whole campaign, but for the secret behind its dice. */
  exportUrl(): string {
    return this.#url('/export')
  }

  /** Lays a picture under the map. Its size is in the units of the provinces' positions. */
  setMap(image: Blob, { width, height }: Pick<MapImage, 'width' | 'height'>): Promise<MapImage> {
    return this.#request('PUT', '/map', { width, height }, image)
  }

  removeMap(): Promise<void> {
    return this.#request('DELETE', '/map')
  }

  mapUrl({ version }: MapImage): string {
    return this.#url('/map', { version })
  }

  /** How this seat is sent notices. The three that follow answer with the same list, as it then stands. */
  channels(): Promise<ChannelList> {
    return this.#request('GET', '/channels')
  }

  setChannel(kind: ChannelKind, settings: ChannelSettings): Promise<ChannelList> {
    return this.#request('PUT', '/channels', { kind }, json(settings))
  }

  testChannel(kind: ChannelKind): Promise<ChannelList> {
    return this.#request('POST', '/channels/test', { kind })
  }

  removeChannel(kind: ChannelKind): Promise<ChannelList> {
    return this.#request('DELETE', '/channels', { kind })
  }

  /** The next times that the clock's schedule names, by the server's own zone data. */
  deadlines(): Promise<ScheduledDeadlines> {
    return this.#request('GET', '/deadlines')
  }

  /** The address of this seat's calendar feed, if it has one. The two that follow answer in the same way. */
  calendar(): Promise<string | null> {
    return this.#calendar('GET')
  }

  openCalendar(): Promise<string | null> {
    return this.#calendar('PUT')
  }

  closeCalendar(): Promise<string | null> {
    return this.#calendar('DELETE')
  }

  /** Where a socket connects to hear what follows event `after`. */
  liveAddress(after: number): { url: string; headers: Record<string, string> } {
    return { url: this.#url('/live', { after }).replace(/^http/, 'ws'), headers: headersOf(this.#access) }
  }

  async #calendar(method: string): Promise<string | null> {
    const { token } = await this.#request<CalendarFeed>(method, '/calendar')
    return token && urlOf(this.#access, '/api/calendar.ics', { token })
  }

  #url(path: string, query?: Query): string {
    const { seat, as } = this.#view
    return urlOf(this.#access, `/api/campaigns/${encodeURIComponent(this.id)}${path}`, { seat, as, ...query })
  }

  #request<T>(method: string, path: string, query?: Query, body?: Blob, key?: string): Promise<T> {
    return request(this.#access, method, this.#url(path, query), body, key)
  }
}
