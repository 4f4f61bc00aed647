import type { Founded } from '@leyline/protocol'
import { REFEREE, type Viewer, type When } from '@leyline/rules/kernel'
import type { CampaignRecord, FoundingRequest } from '@leyline/store'
import { STOPPING, UNAVAILABLE } from '../../errors.ts'
import { Lanes } from '../../lanes.ts'
import type { CommandResult, Submission } from '../batch.ts'
import type { Replica } from '../replica.ts'
import { revive } from './thread-messages.ts'
import type { WriterLine, WriterThreads } from './threads.ts'
import type { Writer, WriterCalls } from '../writing/writer.ts'

/** A writer in another thread, so that no other campaign waits while it resolves. The replica here reads what it stores. */
export class RemoteWriter implements Writer {
  readonly #record: CampaignRecord
  readonly #replica: Replica
  readonly #report: (error: unknown) => void
  readonly #line: WriterLine
  readonly #reading = new Lanes()
  #calls = 0
  #closing: Promise<void> | undefined

  private constructor(
    threads: WriterThreads,
    record: CampaignRecord,
    replica: Replica,
    report: (error: unknown) => void,
  ) {
    this.#record = record
    this.#replica = replica
    this.#report = report
    this.#line = threads.connect((news) => {
      if (news.of === 'fault') report(revive(news.error))
      else this.#follow(news.length).catch(report)
    })
  }

  /** The replica must be loaded. Readers wait for the thread only if the clock may have something to give back. */
  static async open(
    threads: WriterThreads,
    record: CampaignRecord,
    replica: Replica,
    report: (error: unknown) => void,
  ): Promise<RemoteWriter> {
    const writer = new RemoteWriter(threads, record, replica, report)
    const opening = writer.settled()
    if (replica.game.state.clock.deadline) await opening
    return writer
  }

  get isBusy(): boolean {
    return this.#calls > 0
  }

  /** If the thread dies, the command may or may not be stored, as when the database is lost. */
  async submit({ seat, command, id, epoch }: Submission): Promise<CommandResult> {
    if (this.#closing) return STOPPING
    return (await this.#attempt('submit', { seat, command, id, epoch })) ?? UNAVAILABLE
  }

  /** The thread is told too, so that its bots answer what another server has stored. */
  async catchUp(seq: number): Promise<void> {
    if (this.#closing) return
    void this.#attempt('catchUp', seq)
    if (seq > this.#replica.length) await this.#follow(seq)
  }

  async checkClock(): Promise<void> {
    if (!this.#closing) await this.#attempt('checkClock')
  }

  fork(when: When, name: string, at: number, request?: FoundingRequest): Promise<Founded | undefined> {
    return this.#call('fork', when, name, at, request)
  }

  async leaveCheckpoints(viewer: Viewer): Promise<void> {
    if (!this.#closing) await this.#attempt('leaveCheckpoints', viewer)
  }

  async settled(): Promise<void> {
    await (this.#closing ?? this.#attempt('settled'))
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#attempt('close').then(() => this.#line.hangUp()))
  }

  release(): void {
    void this.settled().then(() => this.close())
  }

  #attempt<Method extends keyof WriterCalls>(
    method: Method,
    ...inputs: Parameters<WriterCalls[Method]>
  ): Promise<Awaited<ReturnType<WriterCalls[Method]>> | undefined> {
    return this.#call(method, ...inputs).catch((error: unknown) => void this.#report(error))
  }

  async #call<Method extends keyof WriterCalls>(
    method: Method,
    ...inputs: Parameters<WriterCalls[Method]>
  ): Promise<Awaited<ReturnType<WriterCalls[Method]>>> {
    this.#calls++
    try {
      const { result, length } = await this.#line.call({ record: this.#record, method, inputs })
      await this.#follow(length)
      return result as Awaited<ReturnType<WriterCalls[Method]>>
    } finally {
      this.#calls--
    }
  }

  /** It waits for any reading that has begun, so that a command's events have been sent before its answer is. */
  async #follow(seq: number): Promise<void> {
    const replica = this.#replica
    await this.#reading.run(replica.id, async () => {
      if (seq <= replica.length) return
      await replica.catchUp()
      replica.views.replayer(REFEREE).adopt({ game: replica.game, n: replica.length })
    })
  }
}
