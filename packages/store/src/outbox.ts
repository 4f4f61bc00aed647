import { randomUUID } from 'node:crypto'
import { channelOf, linkedChannels, type StoredChannel } from './channels.ts'
import { lengthOfLog } from './log/reading.ts'
import { inBatches, type Database, type OutboxColumns } from './schema.ts'

/** Past this many notices waiting for one channel, the oldest give way. */
export const MOST_WAITING = 200

export type Queued = Readonly<Pick<OutboxColumns, 'id' | 'at' | 'body'>>

/** The sole right to send by a channel for a while, and the oldest of what waits for it. */
export interface Claim {
  readonly id: string
  readonly channel: StoredChannel
  readonly queued: readonly Queued[]
}

export interface Settlement extends Pick<StoredChannel, 'failures' | 'error' | 'halted'> {
  /** The notices that are sent, or given up. */
  readonly done: readonly string[]
  readonly restsUntil: number
  readonly relayError?: string | undefined
}

async function trim(db: Database, campaign: string): Promise<void> {
  const crowded = await db
    .selectFrom('outbox')
    .select('channel')
    .where('channel', 'in', db.selectFrom('channels').select('id').where('campaign', '=', campaign))
    .groupBy('channel')
    .having((group) => group.fn.countAll(), '>', MOST_WAITING)
    .execute()
  for (const { channel } of crowded) {
    const waiting = db.selectFrom('outbox').select('id').where('channel', '=', channel)
    const newest = waiting.orderBy('seq', 'desc').orderBy('place', 'desc').limit(MOST_WAITING)
    await db.deleteFrom('outbox').where('channel', '=', channel).where('id', 'not in', newest).execute()
  }
}

/** Writes what `compose` gives for each of a campaign's channels, inside the transaction that holds the events. */
export async function enqueue(
  db: Database,
  campaign: string,
  at: number,
  compose: (channel: StoredChannel) => readonly string[],
): Promise<void> {
  const channels = await linkedChannels(db)
    .selectAll()
    .where('campaign', '=', campaign)
    .where('halted', '=', 0)
    .execute()
  const notices = channels.flatMap((row) =>
    compose(channelOf(row))
      .slice(-MOST_WAITING)
      .map((body, place) => ({ channel: row.id, place, id: randomUUID(), at, body })),
  )
  if (notices.length === 0) return
  const seq = await lengthOfLog(db, campaign)
  // A notice of something outside the log, such as an application, shares its `seq` with those before it.
  const { last } = await db
    .selectFrom('outbox')
    .select(({ fn }) => fn.max<number | null>('place').as('last'))
    .where('channel', 'in', db.selectFrom('channels').select('id').where('campaign', '=', campaign))
    .where('seq', '=', seq)
    .executeTakeFirstOrThrow()
  const placed = notices.map(({ place, ...notice }) => ({ ...notice, seq, place: (last ?? -1) + 1 + place }))
  for (const rows of inBatches(placed)) await db.insertInto('outbox').values(rows).execute()
  await trim(db, campaign)
}

export async function eraseOrphanedNotices(db: Database): Promise<void> {
  await db.deleteFrom('outbox').where('channel', 'not in', db.selectFrom('channels').select('id')).execute()
}

/** Notices that have yet to be sent. A server claims a whole channel, which keeps its notices in order. */
export class NoticeQueue {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** The channels that have something waiting and have rested: first those that have not been failing. */
  due(now: number): Promise<Pick<StoredChannel, 'id' | 'kind'>[]> {
    return linkedChannels(this.#db)
      .select(['id', 'kind'])
      .where('id', 'in', this.#db.selectFrom('outbox').select('channel'))
      .where('rests_until', '<=', now)
      .where('halted', '=', 0)
      .where('confirmed', '=', 1)
      .orderBy('failures')
      .orderBy('rests_until')
      .execute()
  }

  /** What the host's mail server said to the channels whose last attempt failed there, and how much waits for them. */
  async heldByRelay(): Promise<{ errors: string[]; waiting: number }> {
    const held = linkedChannels(this.#db).where('relay_error', 'is not', null)
    const errors = await held.select('relay_error').$narrowType<{ relay_error: string }>().distinct().limit(3).execute()
    const { waiting } = await this.#db
      .selectFrom('outbox')
      .select(({ fn }) => fn.countAll().as('waiting'))
      .where('channel', 'in', held.select('id'))
      .executeTakeFirstOrThrow()
    return { errors: errors.map((row) => row.relay_error), waiting: Number(waiting) }
  }

  /** Of several servers that ask, one gets it. If that one dies, the claim lapses at `until`. */
  async claim(channel: string, now: number, until: number, most: number): Promise<Claim | undefined> {
    const id = randomUUID()
    const row = await this.#db
      .updateTable('channels')
      .set({ claim: id, rests_until: until })
      .where('id', '=', channel)
      .where('rests_until', '<=', now)
      .returningAll()
      .executeTakeFirst()
    if (!row) return undefined
    const waiting = this.#db.selectFrom('outbox').select(['id', 'at', 'body']).where('channel', '=', channel)
    return { id, channel: channelOf(row), queued: await waiting.orderBy('seq').orderBy('place').limit(most).execute() }
  }

  /** Strikes off what is done before it lets go of the claim, so that the next to claim cannot send it again. */
  async settle(
    { id, channel }: Claim,
    { done, restsUntil, failures, error, relayError, halted }: Settlement,
  ): Promise<void> {
    const waiting = this.#db.deleteFrom('outbox').where('channel', '=', channel.id)
    if (halted) await waiting.execute()
    else if (done.length > 0) await waiting.where('id', 'in', done).execute()
    await this.#db
      .updateTable('channels')
      .set({
        claim: null,
        rests_until: restsUntil,
        failures,
        error,
        relay_error: relayError ?? null,
        halted: halted ? 1 : 0,
      })
      .where('id', '=', channel.id)
      .where('claim', '=', id)
      .execute()
  }

  /** Erases the channels of links that have ended, and notices that have no channel or were written too long ago. */
  async sweep(before: { readonly email: number; readonly others: number }): Promise<void> {
    const db = this.#db
    await db.deleteFrom('channels').where('link', 'not in', db.selectFrom('links').select('hash')).execute()
    const mailed = db.selectFrom('channels').select('id').where('kind', '=', 'email')
    await db.deleteFrom('outbox').where('at', '<', before.others).where('channel', 'not in', mailed).execute()
    await db.deleteFrom('outbox').where('at', '<', before.email).execute()
    await eraseOrphanedNotices(db)
  }
}
