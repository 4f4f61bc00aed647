import { setImmediate } from 'node:timers/promises'
import { EVENT_FORMAT } from '@leyline/events'
import type { Viewer } from '@leyline/rules/kernel'
import { sql } from 'kysely'
import type { Connection } from './connection.ts'
import type { Peers } from './peers.ts'
import type { Written } from './record.ts'
import { setAlarm } from './schedule.ts'
import { inBatches, type Database } from './schema.ts'
import { readStreamLengths, type StreamLengths } from './stream-lengths.ts'
import { isUnreachable } from './unreachable.ts'

export interface CommandKey {
  readonly seat: Viewer
  readonly id: string
}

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
  /** Further writes that stand or fall with it. */
  readonly also?: ((transaction: Database) => Promise<void>) | undefined
}

/** Another writer got there first. The loser should catch up and decide again. */
export class LostRace extends Error {}

interface Waiting {
  readonly commit: Commit
  resolve(streamLengths: StreamLengths): void
  reject(error: unknown): void
}

/** Writes a commit inside the caller's transaction. */
export async function insertCommit(db: Database, commit: Commit): Promise<StreamLengths> {
  const { campaign, base, entries, commands, alarm, also } = commit
  const at = new Date(commit.at ?? Date.now()).toISOString()
  const { streamLengths, indexRows } = base.after(entries)
  const events = entries.map(({ audience, body }, index) => ({
    campaign,
    seq: base.seq + index + 1,
    format: EVENT_FORMAT,
    at,
    audience: JSON.stringify(audience),
    size: Buffer.byteLength(body),
    body,
  }))
  const insertNew = async (
    table: 'events' | 'commands',
    rows: typeof events | (CommandKey & { campaign: string })[],
  ): Promise<void> => {
    const insert = db.insertInto(table).values(rows)
    const { numInsertedOrUpdatedRows } = await insert
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow()
    if (Number(numInsertedOrUpdatedRows) !== rows.length) throw new LostRace()
  }
  for (const rows of inBatches(events)) await insertNew('events', rows)
  for (const rows of inBatches(commands.map(({ seat, id }) => ({ campaign, seat, id }))))
    await insertNew('commands', rows)
  for (const rows of inBatches(indexRows.map((place) => ({ campaign, ...place }))))
    await db.insertInto('streams').values(rows).execute()
  if (alarm !== undefined) await setAlarm(db, campaign, alarm)
  await also?.(db)
  return streamLengths
}

/** The writing end of the log. Commits that arrive together, from any campaigns, share one wait for the disk. */
export class Log {
  readonly #db: Database
  readonly #peers: Peers
  readonly #hasOneWriter: boolean
  #waiting: Waiting[] = []

  constructor({ db, peers, hasOneWriter }: Connection) {
    this.#db = db
    this.#peers = peers
    this.#hasOneWriter = hasOneWriter
  }

  /** Resolves once the commit is on disk, or rejects with `LostRace`. */
  append(commit: Commit): Promise<StreamLengths> {
    return new Promise((resolve, reject) => {
      const waiting = { commit, resolve, reject }
      if (!this.#hasOneWriter) void this.#store([waiting])
      else if (this.#waiting.push(waiting) === 1) void setImmediate().then(() => this.#store(this.#waiting.splice(0)))
    })
  }

  streamLengths(campaign: string): Promise<StreamLengths> {
    return readStreamLengths(this.#db, campaign)
  }

  /** How many events each of these campaigns has. */
  async lengths(campaigns: readonly string[]): Promise<Map<string, number>> {
    const lengths = new Map<string, number>()
    for (const ids of inBatches(campaigns)) {
      const { rows } = await sql<{ id: string; seq: number | null }>`
        select id, (select max(seq) from events where campaign = campaigns.id) as seq
        from campaigns where id in (${sql.join(ids)})`.execute(this.#db)
      for (const { id, seq } of rows) lengths.set(id, seq ?? 0)
    }
    return lengths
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

  async #insert(transaction: Database, commit: Commit): Promise<StreamLengths> {
    const { campaign, hasTurn } = commit
    if (!hasTurn && (await this.#peers.isHeld(transaction, campaign))) throw new LostRace()
    const streamLengths = await insertCommit(transaction, commit)
    await this.#peers.announce(transaction, { of: 'events', campaign, seq: streamLengths.seq })
    return streamLengths
  }

  async #store(group: readonly Waiting[]): Promise<void> {
    try {
      const stored = await this.#db.transaction().execute(async (transaction) => {
        const results = new Map<Waiting, StreamLengths>()
        for (const waiting of group) results.set(waiting, await this.#insert(transaction, waiting.commit))
        return results
      })
      for (const [waiting, streamLengths] of stored) waiting.resolve(streamLengths)
    } catch (error) {
      if (group.length === 1 || isUnreachable(error)) for (const { reject } of group) reject(error)
      // Alone, each fails only for its own fault.
      else for (const waiting of group) await this.#store([waiting])
    }
  }
}
