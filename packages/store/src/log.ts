import { setImmediate } from 'node:timers/promises'
import { EVENT_FORMAT } from '@leyline/events'
import type { Viewer } from '@leyline/rules/kernel'
import { sql } from 'kysely'
import type { Connection } from './connection.ts'
import { Marks } from './log/marks.ts'
import { lengthOfLog } from './log/reading.ts'
import { appendixOf, insertAppendix, LostRace, type Appendix, type CommandKey, type Appender } from './log/writing.ts'
import type { Peers } from './peers.ts'
import type { Written } from './record.ts'
import { setAlarm } from './schedule.ts'
import { inBatches, type Database } from './schema.ts'
import type { StreamLengths } from './stream-lengths.ts'
import { isUnreachable } from './unreachable.ts'

/** What is stored whole or not at all. */
export interface Commit {
  readonly campaign: string
  /** The log as the writer knew it when it decided. */
  readonly base: StreamLengths
  readonly entries: readonly Written[]
  readonly commands: readonly CommandKey[]
  /** In milliseconds since 1970. It is now, unless it says otherwise. */
  readonly at?: number | undefined
  /** The campaign's next alarm, if this changes it. */
  readonly alarm?: number | null | undefined
  /** Whether the writer holds the campaign's id among its `Peers`. If another does, this one loses the race. */
  readonly hasTurn?: boolean
  /** Writes its notices, which stand or fall with it. It may be skipped if the campaign has no channel. */
  readonly also?: ((transaction: Database) => Promise<void>) | undefined
}

interface Waiting {
  readonly commit: Commit
  readonly appendix: Appendix
  resolve(streamLengths: StreamLengths): void
  reject(error: unknown): void
}

function appendixFor({ campaign, base, entries, commands, at = Date.now() }: Commit): Appendix {
  const time = new Date(at).toISOString()
  return appendixOf(
    campaign,
    base,
    entries.map(({ audience, body }) => ({ audience, body, format: EVENT_FORMAT, at: time })),
    commands,
  )
}

/** Writes a commit inside the caller's transaction. */
export async function insertCommit(db: Database, commit: Commit): Promise<void> {
  await insertAppendix(db, appendixFor(commit))
  await insertRest(db, commit)
}

async function insertRest(db: Database, { campaign, alarm, also }: Commit): Promise<void> {
  if (alarm !== undefined) await setAlarm(db, campaign, alarm)
  await also?.(db)
}

/** The writing end of the log. Commits that arrive together, from any campaigns, share one wait for the disk. */
export class Log {
  readonly #db: Database
  readonly #peers: Peers
  readonly #hasOneWriter: boolean
  readonly #appender: Appender
  #waiting: Waiting[] = []

  constructor({ db, peers, hasOneWriter, appender }: Connection) {
    this.#appender = appender
    this.#db = db
    this.#peers = peers
    this.#hasOneWriter = hasOneWriter
  }

  /** Resolves once the commit is on disk, or rejects with `LostRace`. */
  append(commit: Commit): Promise<StreamLengths> {
    return new Promise((resolve, reject) => {
      const waiting = { commit, appendix: appendixFor(commit), resolve, reject }
      if (!this.#hasOneWriter) void this.#store([waiting])
      else if (this.#waiting.push(waiting) === 1) void setImmediate().then(() => this.#store(this.#waiting.splice(0)))
    })
  }

  streamLengths(campaign: string): Promise<StreamLengths> {
    return new Marks(this.#db, campaign).lengthsAt()
  }

  length(campaign: string): Promise<number> {
    return lengthOfLog(this.#db, campaign)
  }

  /** Those of these commands that are stored already. */
  async accepted<Key extends CommandKey>(campaign: string, keys: readonly Key[]): Promise<Key[]> {
    const found = new Set<string>()
    for (const some of inBatches(keys)) {
      const asked = sql.join(some.map(({ seat, id }) => sql`(${seat}, ${id})`))
      // A cross join keeps SQLite from walking all the campaign's commands.
      const { rows } = await sql<CommandKey>`
        with asked (seat, id) as (values ${asked})
        select asked.seat, asked.id from asked cross join commands
        where campaign = ${campaign} and commands.seat = asked.seat and commands.id = asked.id`.execute(this.#db)
      for (const { seat, id } of rows) found.add(`${seat}\0${id}`)
    }
    return keys.filter(({ seat, id }) => found.has(`${seat}\0${id}`))
  }

  /** Whether any holder of a seat has ever sent a command that was accepted. */
  async hasHeardFrom(campaign: string, seat: Viewer): Promise<boolean> {
    const sent = this.#db
      .selectFrom('commands')
      .select('id')
      .where((row) => row.and({ campaign, seat }))
    return (await sent.limit(1).executeTakeFirst()) !== undefined
  }

  async #insert(transaction: Database, { commit, appendix }: Waiting): Promise<void> {
    const { campaign, hasTurn } = commit
    if (!hasTurn && (await this.#peers.isHeld(transaction, campaign))) throw new LostRace()
    await this.#appender.within(transaction, appendix)
    await insertRest(transaction, commit)
    await this.#peers.announce(transaction, { of: 'events', campaign, seq: appendix.streamLengths.seq })
  }

  async #storeAtOnce(group: readonly Waiting[]): Promise<boolean> {
    if (group.some(({ commit }) => commit.alarm !== undefined)) return false
    return this.#appender.atOnce(
      group.map(({ commit: { hasTurn = false, also }, appendix }) => ({
        appendix,
        hasTurn,
        isNotable: also !== undefined,
      })),
    )
  }

  async #store(group: readonly Waiting[]): Promise<void> {
    try {
      if (!(await this.#storeAtOnce(group)))
        await this.#db.transaction().execute(async (transaction) => {
          for (const waiting of group) await this.#insert(transaction, waiting)
        })
      for (const { resolve, appendix } of group) resolve(appendix.streamLengths)
    } catch (error) {
      if (group.length === 1 || isUnreachable(error)) for (const { reject } of group) reject(error)
      // Alone, each fails only for its own fault.
      else for (const waiting of group) await this.#store([waiting])
    }
  }
}
