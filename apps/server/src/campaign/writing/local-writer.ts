import { setImmediate } from 'node:timers/promises'
import type { Founded } from '@leyline/protocol'
import { keyedDice } from '@leyline/rules/dice'
import type { Viewer, When } from '@leyline/rules/kernel'
import { isUnreachable, newSecret, type FoundingRequest, type Store } from '@leyline/store'
import { fork } from '@leyline/turn'
import { FAULT, STOPPING, UNAVAILABLE } from '../../errors.ts'
import { preparedFrom } from '../../founding/prepare.ts'
import { storeCampaign } from '../../founding/store.ts'
import type { CommandResult, Submission } from '../batch.ts'
import { Checkpointer } from './checkpointer.ts'
import { CommandQueue } from './command-queue.ts'
import type { WriterContext } from '../context.ts'
import type { Replica } from '../replica.ts'
import type { Writer } from './writer.ts'

/** A read that waits for this server to know of event `seq`. */
interface PendingRead {
  readonly seq: number
  resolve(): void
  reject(error: unknown): void
}

export interface WriterWatcher {
  faulted(error: unknown): void
  /** The replica may have grown. */
  stepped(): Promise<void> | void
}

/** A writer in this thread. It does one thing at a time: it reads what other servers stored, or commits from its queue. */
export class LocalWriter implements Writer {
  readonly #store: Store
  readonly #replica: Replica
  readonly #watcher: WriterWatcher
  readonly #queue: CommandQueue
  readonly #checkpointer: Checkpointer
  readonly #pendingReads: PendingRead[] = []
  #working: Promise<void> | undefined
  #closing = false
  #stalled = false

  private constructor(context: WriterContext, replica: Replica, secret: string, watcher: WriterWatcher) {
    this.#store = context.store
    this.#replica = replica
    this.#watcher = watcher
    this.#queue = new CommandQueue(context, replica, keyedDice(secret), watcher.faulted)
    this.#checkpointer = new Checkpointer(context.store, replica, watcher.faulted)
  }

  /** The replica must be loaded. */
  static async open(context: WriterContext, replica: Replica, watcher: WriterWatcher): Promise<LocalWriter> {
    const writer = new LocalWriter(context, replica, await context.store.campaigns.secretOf(replica.id), watcher)
    // Time lost to an outage is given back before any command can move the deadline.
    if (replica.game.state.clock.deadline) await writer.checkClock()
    else writer.#wake()
    return writer
  }

  get isBusy(): boolean {
    return this.#working !== undefined || this.#checkpointer.isBusy
  }

  async catchUp(seq: number): Promise<void> {
    if (this.#closing) return
    if (this.#stalled) this.#wake()
    if (seq <= this.#replica.length) return
    await new Promise<void>((resolve, reject) => {
      this.#pendingReads.push({ seq, resolve, reject })
      this.#wake()
    })
  }

  checkClock(): Promise<void> {
    this.#queue.checkClock()
    this.#wake()
    return this.settled()
  }

  submit(submission: Submission): Promise<CommandResult> {
    if (this.#closing) return Promise.resolve(STOPPING)
    const result = this.#queue.take(submission)
    this.#wake()
    return result
  }

  async fork(when: When, name: string, at: number, request?: FoundingRequest): Promise<Founded | undefined> {
    const past = await this.#replica.findPhase(when)
    if (!past) return undefined
    const secret = newSecret()
    const origin = { campaign: this.#replica.id, length: past.length }
    const prepared = preparedFrom(fork(past, name, keyedDice(secret), at), secret, at)
    return storeCampaign(this.#store, { ...prepared, origin }, request)
  }

  leaveCheckpoints(viewer: Viewer): Promise<void> {
    return this.#checkpointer.bringUp(viewer)
  }

  async settled(): Promise<void> {
    await this.#working
  }

  async close(): Promise<void> {
    this.#closing = true
    await this.settled()
    await this.#checkpointer.stop()
  }

  release(): void {}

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
        this.#checkpointer.follow()
        await this.#watcher.stepped()
      } catch (error) {
        hasFailed = true
        this.#watcher.faulted(error)
        // The bots go on once the database is heard from again.
        this.#stalled = isUnreachable(error)
        for (const { reject } of pendingReads) reject(error)
        this.#queue.abort(this.#stalled ? UNAVAILABLE : FAULT)
      }
    } while (this.#pendingReads.length > 0 || hasWork())
    this.#working = undefined
  }
}
