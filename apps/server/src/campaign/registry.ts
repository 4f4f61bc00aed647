import type { CampaignRecord, PeerMessage } from '@leyline/store'
import { noSuchCampaign } from '../errors.ts'
import type { CampaignContext } from './context.ts'
import { LoadedCampaign } from './loaded-campaign.ts'
import type { WriterThreads } from './threads/threads.ts'

/** A campaign with no socket and no work leaves memory after this long, or sooner if more than so many are idle. */
const IDLE_MS = 5 * 60_000
const MOST_IDLE = 16
/** Long enough for a request to be answered once it has its campaign. */
const IN_USE_MS = 250

interface Slot {
  readonly opening: Promise<LoadedCampaign>
  campaign?: LoadedCampaign
  usedAt: number
}

/** The campaigns in memory. Each is loaded when it is first asked for, so a broken one keeps no other from starting. */
export class CampaignRegistry {
  readonly #context: CampaignContext
  readonly #threads: WriterThreads | undefined
  readonly #slots = new Map<string, Slot>()
  readonly #stopListening: () => void

  constructor(context: CampaignContext, threads?: WriterThreads) {
    this.#threads = threads
    this.#context = context
    this.#stopListening = context.store.peers.listen((message) => {
      this.#receive(message).catch((error: unknown) =>
        context.log.warn({ err: error }, 'news from another server was lost'),
      )
    })
  }

  /** The campaign holds all that any server has acknowledged. Do not keep it: it may leave memory once it is idle. */
  async get(id: string): Promise<LoadedCampaign> {
    const known = this.#slots.get(id)
    const slot = known ?? this.#open(id)
    const campaign = await slot.opening
    slot.usedAt = performance.now()
    if (!known) return campaign
    await this.#catchUp([campaign])
    return this.has(campaign) ? campaign : this.get(id)
  }

  /** Lets go of a campaign that has been deleted, and closes its sockets. */
  async forget(id: string): Promise<void> {
    const opening = this.#slots.get(id)?.opening
    this.#slots.delete(id)
    const campaign = await opening?.catch(() => undefined)
    campaign?.feed.close('revoked')
    await campaign?.writer.close()
  }

  /** Learns at once whether a campaign that is in memory has been archived or brought back. */
  async refresh(id: string): Promise<void> {
    const campaign = await this.#slots.get(id)?.opening.catch(() => undefined)
    if (campaign) await this.#catchUp([campaign])
  }

  /** Whether this copy is still the one that is kept up to date. */
  has(campaign: LoadedCampaign): boolean {
    return this.#slots.get(campaign.record.id)?.campaign === campaign
  }

  ids(): string[] {
    return [...this.#slots.keys()]
  }

  /** Looks for what other servers' messages should have told, and sends delayed spectators what has become old enough. */
  async poll(): Promise<void> {
    this.#evictIdle()
    const open = [...this.#slots.values()].flatMap(({ campaign }) => campaign ?? [])
    await this.#checkLinks(open)
    await Promise.all([
      this.#catchUp(open),
      ...open.map(({ feed, views }) => feed.release((reader) => views.lengthFor(reader))),
    ])
  }

  /** Closes the sockets whose tokens have ended. Other servers do so when they next poll. */
  closeEndedSockets(): Promise<void> {
    return this.#checkLinks([...this.#slots.values()].flatMap(({ campaign }) => campaign ?? []))
  }

  async close(): Promise<void> {
    this.#stopListening()
    const closing = [...this.#slots.values()].map(async ({ opening }) => {
      const campaign = await opening
      await campaign.writer.close()
      campaign.feed.close('stopping')
    })
    await Promise.allSettled(closing)
    await this.#threads?.close()
  }

  #open(id: string): Slot {
    this.#evictIdle()
    const opening = this.#find(id).then((record) => LoadedCampaign.open(this.#context, record, this.#threads))
    const slot: Slot = { opening, usedAt: performance.now() }
    this.#slots.set(id, slot)
    opening.then(
      (campaign) => (slot.campaign = campaign),
      () => this.#slots.delete(id),
    )
    return slot
  }

  async #find(id: string): Promise<CampaignRecord> {
    const record = await this.#context.store.campaigns.find(id)
    if (!record) throw noSuchCampaign()
    return record
  }

  #evictIdle(): void {
    const now = performance.now()
    const idle = [...this.#slots]
      .filter(([, { campaign }]) => campaign?.isIdle)
      .sort(([, a], [, b]) => b.usedAt - a.usedAt)
    for (const [rank, [id, { usedAt, campaign }]] of idle.entries()) {
      if (now - usedAt <= (rank < MOST_IDLE ? IDLE_MS : IN_USE_MS)) continue
      this.#slots.delete(id)
      campaign?.writer.release()
    }
  }

  async #receive(message: PeerMessage): Promise<void> {
    if (message.of === 'deletion') return this.forget(message.campaign)
    if (message.of === 'archival') return this.refresh(message.campaign)
    const campaign = await this.#slots.get(message.campaign)?.opening
    if (campaign) await (message.of === 'events' ? campaign.writer.catchUp(message.seq) : this.#checkLinks([campaign]))
  }

  /** A log only grows, so one that is shorter than it was has been deleted, and perhaps restored from an export. */
  async #catchUp(campaigns: readonly LoadedCampaign[]): Promise<void> {
    const held = campaigns.map((campaign) => ({ campaign, id: campaign.record.id, known: campaign.length }))
    const standings = await this.#context.store.campaigns.standings(held.map(({ id }) => id))
    await Promise.all(
      held.map(async ({ campaign, id, known }) => {
        const { length = 0, archivedAt } = standings.get(id) ?? {}
        if (length >= known && archivedAt === campaign.record.archivedAt) await campaign.writer.catchUp(length)
        else if (this.has(campaign)) await (length < known ? this.forget(id) : this.#replace(campaign))
      }),
    )
  }

  /** Its sockets come back to a fresh copy, once the commands that they have sent are answered. */
  async #replace(campaign: LoadedCampaign): Promise<void> {
    this.#slots.delete(campaign.record.id)
    await campaign.writer.close()
    campaign.feed.close('stopping')
  }

  async #checkLinks(campaigns: readonly LoadedCampaign[]): Promise<void> {
    const ended = await this.#context.store.links.ended(campaigns.flatMap(({ feed }) => [...feed.tokens()]))
    if (ended.size > 0) for (const { feed } of campaigns) feed.revoke(ended)
  }
}
