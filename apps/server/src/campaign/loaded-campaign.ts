import type { Fault } from '@leyline/protocol'
import { isUnreachable, type CampaignRecord } from '@leyline/store'
import type { Game } from '@leyline/turn'
import { messageOf } from '../errors.ts'
import type { CommandResult, Submission } from './batch.ts'
import type { CampaignContext } from './context.ts'
import type { Feed } from './feed/feed.ts'
import { LocalWriter } from './writing/local-writer.ts'
import { RemoteWriter } from './threads/remote-writer.ts'
import { Replica } from './replica.ts'
import type { WriterThreads } from './threads/threads.ts'
import type { Views } from './views/views.ts'
import type { Writer } from './writing/writer.ts'

/** With this many provinces and regents, a resolution takes long enough for other campaigns to notice. */
const LARGE = 250

/** One campaign in memory: its replica, which readers are served from, and the writer that changes it. */
export class LoadedCampaign {
  readonly record: CampaignRecord
  readonly feed: Feed
  readonly views: Views
  readonly #context: CampaignContext
  readonly #replica: Replica
  #writer!: Writer
  #fault: Fault | null = null

  private constructor(context: CampaignContext, record: CampaignRecord) {
    this.#context = context
    this.#replica = new Replica(context, record)
    this.record = record
    this.feed = this.#replica.feed
    this.views = this.#replica.views
  }

  static async open(
    context: CampaignContext,
    record: CampaignRecord,
    threads?: WriterThreads,
  ): Promise<LoadedCampaign> {
    const campaign = new LoadedCampaign(context, record)
    const replica = campaign.#replica
    await replica.load()
    const { provinces, regents } = replica.game.state
    const faulted = (error: unknown): void => campaign.reportFault(error)
    campaign.#writer =
      threads && provinces.size + regents.size >= LARGE
        ? await RemoteWriter.open(threads, record, replica, faulted)
        : await LocalWriter.open(context, replica, { faulted, stepped: () => replica.keep() })
    return campaign
  }

  get writer(): Writer {
    return this.#writer
  }

  /** The truth. What is sent to anyone comes from `views` instead. */
  get game(): Game {
    return this.#replica.game
  }

  /** How many events of the log it holds. */
  get length(): number {
    return this.#replica.length
  }

  get fault(): Fault | null {
    return this.#fault
  }

  get isIdle(): boolean {
    return !this.#writer.isBusy && this.feed.isEmpty
  }

  submit(submission: Submission): Promise<CommandResult> {
    return this.#writer.submit(submission)
  }

  settled(): Promise<void> {
    return this.#writer.settled()
  }

  reportFault(error: unknown): void {
    this.#context.log.error({ err: error, campaign: this.record.id }, 'fault in a campaign')
    if (isUnreachable(error)) return
    this.#fault = { at: new Date().toISOString(), message: messageOf(error) }
    this.feed.tellReferee(this.#fault)
  }
}
