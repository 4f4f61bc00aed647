import type {
  ApplicationDecision,
  ApplicationForm,
  CampaignCard,
  ConnectCode,
  DiscordChannelView,
  OwnApplication,
  PageSettingsInput,
  PlayersView,
  PublicAtlas,
  PublicPage,
  Recruitment,
  StandInTerms,
} from '@leyline/protocol'
import type { Viewer } from '@leyline/rules/kernel'
import { json, request, urlOf, type Access, type Query } from './http.ts'

export async function publicCampaigns(access: Access): Promise<CampaignCard[]> {
  return (await request<{ campaigns: CampaignCard[] }>(access, 'GET', urlOf(access, '/api/public-campaigns'))).campaigns
}

/** This and the next take the application's token as their access. */
export function ownApplication(access: Access): Promise<OwnApplication> {
  return request(access, 'GET', urlOf(access, '/api/application'))
}

export function withdrawApplication(access: Access): Promise<void> {
  return request(access, 'DELETE', urlOf(access, '/api/application'))
}

/** The routes of one campaign's page and people, as a seat or a visitor. Each throws an `ApiError` if it is refused. */
export class RecruitingApi {
  readonly #access: Access
  readonly #seat: Viewer | undefined
  readonly id: string

  constructor(access: Access, id: string, seat?: Viewer) {
    this.#access = access
    this.#seat = seat
    this.id = id
  }

  page(): Promise<PublicPage> {
    return this.#request('GET', '/page')
  }

  atlas(): Promise<PublicAtlas> {
    return this.#request('GET', '/page/atlas')
  }

  /** A `Paper`. */
  gazette<Gazette>(): Promise<Gazette> {
    return this.#request('GET', '/page/gazette')
  }

  sceneryUrl(version: string): string {
    return this.#url('/page/scenery', { version })
  }

  /** Returns the application's token. Sent again with the same random `key`, it applies once. */
  async apply(form: ApplicationForm, key?: string): Promise<string> {
    return (await request<{ token: string }>(this.#access, 'POST', this.#url('/applications'), json(form), key)).token
  }

  /** For the referee or the host. The three that follow answer with the same, as it then stands. */
  recruitment(): Promise<Recruitment> {
    return this.#request('GET', '/recruiting')
  }

  setPage(settings: PageSettingsInput): Promise<Recruitment> {
    return this.#request('PUT', '/page', {}, json(settings))
  }

  decide(application: string, decision: ApplicationDecision): Promise<Recruitment> {
    return this.#request('PUT', '/applications', { application }, json(decision))
  }

  erase(application: string): Promise<Recruitment> {
    return this.#request('DELETE', '/applications', { application })
  }

  players(): Promise<PlayersView> {
    return this.#request('GET', '/players')
  }

  /** The referee may name another seat's player. */
  namePlayer(name: string | null, seat?: Viewer): Promise<PlayersView> {
    return this.#request('PUT', '/player', { for: seat }, json({ name }))
  }

  stepDown(): Promise<void> {
    return this.#request('DELETE', '/player')
  }

  /** Returns the stand-in's token. */
  async nameStandIn(terms: StandInTerms): Promise<string> {
    return (await this.#request<{ token: string }>('POST', '/stand-in', {}, json(terms))).token
  }

  dismissStandIn(): Promise<PlayersView> {
    return this.#request('DELETE', '/stand-in')
  }

  /** A channel's code is for the referee, as are the three methods after the next. */
  discordCode(purpose: 'user' | 'channel'): Promise<ConnectCode> {
    return this.#request('POST', `/discord/${purpose}`)
  }

  disconnectDiscordUser(): Promise<void> {
    return this.#request('DELETE', '/discord/user')
  }

  discordChannel(): Promise<DiscordChannelView> {
    return this.#request('GET', '/discord/channel')
  }

  disconnectDiscordChannel(): Promise<DiscordChannelView> {
    return this.#request('DELETE', '/discord/channel')
  }

  postGazette(): Promise<DiscordChannelView> {
    return this.#request('POST', '/discord/gazette')
  }

  #url(path: string, query?: Query): string {
    return urlOf(this.#access, `/api/campaigns/${encodeURIComponent(this.id)}${path}`, { seat: this.#seat, ...query })
  }

  #request<T>(method: string, path: string, query?: Query, body?: Blob): Promise<T> {
    return request(this.#access, method, this.#url(path, query), body)
  }
}
