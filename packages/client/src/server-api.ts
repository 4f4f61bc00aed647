import type { BackupStatus, CampaignListing, Founded, HeldSeat, Joined, MailStatus, Session } from '@leyline/protocol'
import { CampaignApi, type View } from './campaign-api.ts'
import { json, request, urlOf, type Access, type Query } from './http.ts'

/** A server's HTTP routes. Each method throws an `ApiError` if it is refused. */
export class ServerApi {
  readonly #access: Access

  constructor(access: Access = {}) {
    this.#access = access
  }

  /** Trades the token in a link for a cookie. */
  join(token: string): Promise<Joined> {
    return this.#request('POST', '/api/session', {}, json({ token }))
  }

  session(): Promise<Session> {
    return this.#request('GET', '/api/session')
  }

  /** Makes this browser forget one seat, or with no argument all that it holds. */
  leave(held?: Pick<HeldSeat, 'campaign' | 'seat'>): Promise<void> {
    return this.#request('DELETE', '/api/session', { campaign: held?.campaign, seat: held?.seat })
  }

  /** For the host. */
  async campaigns(): Promise<CampaignListing[]> {
    return (await this.#request<{ campaigns: CampaignListing[] }>('GET', '/api/campaigns')).campaigns
  }

  /** For the host. Asked again with the same random `key`, it founds nothing and gives the same links. */
  found(scenario: object, key?: string): Promise<Founded> {
    return this.#request('POST', '/api/campaigns', {}, json(scenario), key)
  }

  /** For the host: stops a campaign's clock and bots, and makes it read-only. */
  archiveCampaign(id: string): Promise<CampaignListing> {
    return this.#request('PUT', `/api/campaigns/${encodeURIComponent(id)}/archived`)
  }

  /** For the host: brings an archived campaign back, with the time that it had left. */
  unarchiveCampaign(id: string): Promise<CampaignListing> {
    return this.#request('DELETE', `/api/campaigns/${encodeURIComponent(id)}/archived`)
  }

  /** For the host. Null if the server makes no scheduled backups. */
  async backups(): Promise<BackupStatus | null> {
    return (await this.#request<{ backups: BackupStatus | null }>('GET', '/api/backups')).backups
  }

  /** For the host: erases a campaign for good. */
  deleteCampaign(id: string): Promise<void> {
    return this.#request('DELETE', `/api/campaigns/${encodeURIComponent(id)}`)
  }

  /** For the host: whether the mail server is holding mail back. */
  mailStatus(): Promise<MailStatus> {
    return this.#request('GET', '/api/mail')
  }

  campaign(id: string, view: View = {}): CampaignApi {
    return new CampaignApi(this.#access, id, view)
  }

  #request<T>(method: string, path: string, query?: Query, body?: Blob, key?: string): Promise<T> {
    return request(this.#access, method, urlOf(this.#access, path, query), body, key)
  }
}
