import { setImmediate } from 'node:timers/promises'
import type { Fault } from '@leyline/protocol'
import { keyedDice } from '@leyline/rules/dice'
import type { When } from '@leyline/rules/kernel'
import { isUnreachable, type CampaignRecord } from '@leyline/store'
import type { Game, PastPhase } from '@leyline/turn'
import { FAULT, messageOf, STOPPING, UNAVAILABLE } from '../errors.ts'
import type { Submission, CommandResult } from './batch.ts'
import { CommandQueue } from './command-queue.ts'
import type { CampaignContext } from './context.ts'
import type { Feed } from './feed.ts'
import { Replica } from './replica.ts'
import type { Views } from './views.ts'

/** A read that waits for this server to know of event `seq`. */
interface PendingRead {
  readonly seq: number
  resolve(): void
  reject(error: unknown): void
}

/** One campaign in memory. It does one thing at a time: it reads what other servers stored, or commits from its queue. */
export class LoadedCampaign {
  readonly record: CampaignRecord
  readonly feed: Feed
  readonly views: Views
  readonly #context: CampaignContext
  readonly #replica: Replica
  readonly #queue: CommandQueue
  readonly #pendingReads: PendingRead[] = []
  #fault: Fault | null = null
  #working: Promise<void> | undefined
  #closing = false
  #stalled = false

  private constructor(context: CampaignContext, record: CampaignRecord, secret: string) {
    this.#context = context
    this.#replica = new Replica(context, record)
    this.#queue = new CommandQueue(context, this.#replica, keyedDice(secret), (error) => this.reportFault(error))
    this.record = record
    this.feed = this.#replica.feed
    this.views = this.#replica.views
  }

  static async open(context: CampaignContext, record: CampaignRecord): Promise<LoadedCampaign> {
    const campaign = new LoadedCampaign(context, record, await context.store.campaigns.secretOf(record.id))
    await campaign.#replica.load()
    // Time lost to an outage is given back before any command can move the deadline.
    if (campaign.game.state.clock.deadline) await campaign.checkClock()
    else campaign.#wake()
    return campaign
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
    return !this.#working && this.feed.isEmpty
  }

  /** Finds a past phase in the log. */
  findPhase(when: When): Promise<PastPhase | undefined> {
    return this.#replica.findPhase(when)
  }

  /** Resolves once it holds the first `seq` events of the log, whichever server stored them. */
  async catchUp(seq: number): Promise<void> {
    if (this.#closing) return
    if (this.#stalled) this.#wake()
    if (seq <= this.#replica.length) return
    await new Promise<void>((resolve, reject) => {
      this.#pendingReads.push({ seq, resolve, reject })
      this.#wake()
    })
  }

  /** Resolves once any deadline that is due has passed. */
  checkClock(): Promise<void> {
    this.#queue.checkClock()
    this.#wake()
    return this.settled()
  }

  /** Never rejects. An accepted command is on disk by the time that this resolves. */
  submit(submission: Submission): Promise<CommandResult> {
    if (this.#closing) return Promise.resolve(STOPPING)
    const result = this.#queue.take(submission)
    this.#wake()
    return result
  }

  /** Resolves when every command is answered and every bot has moved. */
  async settled(): Promise<void> {
    await this.#working
  }

  /** Answers the commands already taken, and takes no more. */
  async close(): Promise<void> {
    this.#closing = true
    await this.settled()
  }

  reportFault(error: unknown): void {
    this.#context.log.error({ err: error, campaign: this.record.id }, 'fault in a campaign')
    if (isUnreachable(error)) return
    this.#fault = { at: new Date().toISOString(), message: messageOf(error) }
    this.feed.tellReferee(this.#fault)
  }

  #wake(): void {
    this.#working ??= this.#work()
  }

  async #work(): Promise<void> {
    let hasFailed = false
    this.#stalled = false
    // After a fault only people's commands are tried, or the bots would run into it without end.
    const hasWork = (): boolean => this.#queue.hasCommands || (!this.#closing && this.#queue.hasOwnWork(!hasFailed))
    do {
      await setImmediate()
      await this.#queue.gather()
      const pendingReads = this.#pendingReads.splice(0)
      try {
        if (pendingReads.some(({ seq }) => seq > this.#replica.length)) await this.#replica.catchUp()
        for (const { resolve } of pendingReads) resolve()
        if (hasWork()) await this.#queue.commit()
        await this.#replica.keep()
      } catch (error) {
        hasFailed = true
        this.reportFault(error)
        // The bots go on once the database is heard from again.
        this.#stalled = isUnreachable(error)
        for (const { reject } of pendingReads) reject(error)
        this.#queue.abort(this.#stalled ? UNAVAILABLE : FAULT)
      }
    } while (this.#pendingReads.length > 0 || hasWork())
    this.#working = undefined
  }
}
