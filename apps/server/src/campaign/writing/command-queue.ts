import type { CommandOf } from '@leyline/campaign'
import type { Problem } from '@leyline/protocol'
import type { Dice } from '@leyline/rules/dice'
import { REFEREE } from '@leyline/rules/kernel'
import { LostRace } from '@leyline/store'
import { alarmAt } from '@leyline/turn'
import { ARCHIVED, FAULT } from '../../errors.ts'
import { BatchWindow } from './batch-window.ts'
import { Batch, isKeyed, REPEATED, type Submission, type CommandResult } from '../batch.ts'
import { Bots } from './bots.ts'
import type { WriterContext } from '../context.ts'
import type { Replica } from '../replica.ts'
import { actorOf } from '../seats.ts'

const SLICE_MS = 10
const MOST_IN_A_SLICE = 500
/** So many races are run again at once, which takes far fewer trips to the database than waiting in line. */
const OPEN_RACES = 4
/** Only writers who cannot wait in line, such as two on one SQLite file, lose more often than that. */
const MOST_RACES = 50
/** How long the clock leaves a campaign alone after a fault, before it tries again. */
const CLOCK_REST_MS = 60_000

interface Waiting {
  readonly submission: Submission
  answer(result: CommandResult): void
}

/** Makes a campaign's commits: people's commands first, then the bots' moves, and the clock last. */
export class CommandQueue {
  readonly #context: WriterContext
  readonly #replica: Replica
  readonly #dice: Dice
  readonly #report: (error: unknown) => void
  readonly #bots = new Bots()
  readonly #window = new BatchWindow()
  readonly #waiting: Waiting[] = []
  /** The commands of the commit that is being made. */
  readonly #taken: Waiting[] = []
  #clockWanted = false
  #clockRestsUntil = 0

  constructor(context: WriterContext, replica: Replica, dice: Dice, report: (error: unknown) => void) {
    this.#context = context
    this.#replica = replica
    this.#dice = dice
    this.#report = report
  }

  get hasCommands(): boolean {
    return this.#waiting.length > 0
  }

  hasOwnWork(withBots: boolean): boolean {
    if (this.#replica.isArchived) return false
    return this.#clockWanted || (withBots && this.#bots.hasWork(this.#replica.game))
  }

  /** The result is given once the commit that holds it is stored. */
  take(submission: Submission): Promise<CommandResult> {
    return new Promise((answer) => {
      this.#waiting.push({ submission, answer })
      this.#window.arrived()
    })
  }

  checkClock(): void {
    this.#clockWanted = this.#context.now() >= this.#clockRestsUntil
  }

  gather(): Promise<void> {
    return this.#window.gather(() => this.#waiting.length)
  }

  /** Decides a slice of the work, stores it, and only then answers. If this throws, `abort` must follow. */
  async commit(): Promise<void> {
    const began = performance.now()
    const results = await this.#commitWithRetries()
    const served = this.#taken.splice(0)
    served.forEach(({ answer }, index) => answer(results[index] ?? FAULT))
    this.#window.served(
      served.map(({ submission }) => submission.seat),
      performance.now() - began,
    )
  }

  abort(problem: Problem): void {
    for (const { answer } of this.#taken.splice(0)) answer(problem)
    this.#bots.wake()
    this.#clockWanted = false
  }

  /** Having lost a few races with another server it waits in line, or a busier server would win every time. */
  async #commitWithRetries(): Promise<CommandResult[]> {
    const { peers } = this.#context.store
    const wasClockWanted = this.#clockWanted
    for (let races = 0; ; races++) {
      try {
        const attempt = (): Promise<CommandResult[]> => this.#attempt(races)
        return await (races < OPEN_RACES ? attempt() : peers.hold(this.#replica.id, attempt))
      } catch (error) {
        if (!(error instanceof LostRace) || races === MOST_RACES) throw error
        this.#bots.wake()
        this.#clockWanted ||= wasClockWanted
      }
    }
  }

  async #attempt(races: number): Promise<CommandResult[]> {
    const [known, hasTurn] = [this.#replica.length, races >= OPEN_RACES]
    if (races > 0) await this.#replica.catchUp()
    this.#taken.push(...this.#waiting.splice(0, MOST_IN_A_SLICE - this.#taken.length))
    const batch = new Batch(this.#replica.game, this.#dice, this.#context.now())
    const results = await this.#fill(batch, hasTurn || (races > 0 && this.#replica.length === known))
    this.#waiting.unshift(...this.#taken.splice(results.length))
    await this.#replica.commit(batch, hasTurn)
    return results
  }

  /** A command that was accepted before is rare, so it is looked for only after a refusal, or a race that its id may have lost. */
  async #fill(batch: Batch, suspectsRepeat: boolean): Promise<CommandResult[]> {
    const submissions = this.#taken.map(({ submission }) => submission)
    const stored = await this.#storedAmong(suspectsRepeat ? submissions : [])
    const end = performance.now() + (this.#context.sliceMs ?? SLICE_MS)
    const results: CommandResult[] = []
    do {
      const submission = submissions[results.length]
      if (submission) results.push(stored.has(submission) ? REPEATED : await this.#decide(batch, submission))
      else if (this.hasCommands || this.#replica.isArchived) break
      else if (this.#bots.hasWork(batch.game)) this.#catching(() => this.#bots.move(batch))
      else {
        await this.#runClock(batch)
        break
      }
    } while (performance.now() < end)
    if (suspectsRepeat) return results
    const repeated = await this.#storedAmong(submissions.filter((_, index) => 'code' in (results[index] ?? {})))
    return results.map((result, index) => (repeated.has(submissions[index]) ? REPEATED : result))
  }

  async #storedAmong(submissions: readonly Submission[]): Promise<Set<Submission | undefined>> {
    return new Set(await this.#context.store.log.accepted(this.#replica.id, submissions.filter(isKeyed)))
  }

  async #decide(batch: Batch, submission: Submission): Promise<CommandResult> {
    const { seat, command } = submission
    if (isKeyed(submission) && batch.holds(submission)) return REPEATED
    if (this.#replica.isArchived) return ARCHIVED
    const isRewind = command.type === 'rewind' && actorOf(seat) === REFEREE
    const past = isRewind ? await this.#replica.findPhase(command, batch.written) : undefined
    const meant =
      command.type === 'seat' ? { ...submission, command: await this.#withMinding(batch, command) } : submission
    const result = this.#catching(() => batch.decide(meant, past)) ?? FAULT
    if ('code' in result) return result
    this.#bots.wake()
    if (command.type === 'instruct' || command.type === 'hand-back')
      this.#catching(() => this.#bots.rethink(batch, command.regent))
    return result
  }

  /** A seat that nobody has ever held has no player to be minded for, and the events do not tell which those are. */
  async #withMinding({ game }: Batch, command: CommandOf<'seat'>): Promise<CommandOf<'seat'>> {
    const { regent, bot, minding } = command
    if (bot === null || minding !== undefined || game.state.regents.get(regent)?.bot !== null) return command
    const [{ links, log }, { id }] = [this.#context.store, this.#replica]
    const isOpened = (await links.list(id)).some(({ seat, used }) => seat === regent && used)
    return { ...command, minding: isOpened || (await log.hasHeardFrom(id, regent)) }
  }

  /** The clock comes last, so that it closes no step on an order that has arrived or a bot that has yet to move. */
  async #runClock(batch: Batch): Promise<void> {
    const { deadline } = batch.game.state.clock
    const isWanted = this.#clockWanted
    this.#clockWanted = false
    if (!isWanted || !deadline) return
    const outages = await this.#context.store.schedule.outagesAfter(deadline.since, this.#replica.id)
    this.#clockWanted =
      this.#catching(() => {
        this.#clockRestsUntil = batch.at + CLOCK_REST_MS
        batch.checkClock(outages)
        this.#clockRestsUntil = 0
        // One deadline may close several steps, with the bots' moves between them.
        return (alarmAt(batch.game) ?? Infinity) <= batch.at
      }) ?? false
  }

  #catching<T>(work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      this.#report(error)
      return undefined
    }
  }
}
