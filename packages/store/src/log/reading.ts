import { sql } from 'kysely'
import type { Database } from '../schema.ts'
import { unpack, type Block, type StoredEvent } from './blocks.ts'

/** An event to be read, with its size in bytes if it has a row of its own. */
export interface Listed {
  readonly seq: number
  readonly size: number | null
}

interface OpenBlock {
  readonly last: number
  read(seq: number): StoredEvent
}

export async function lengthOfLog(db: Database, campaign: string): Promise<number> {
  const { last } = await db
    .selectFrom('events')
    .select(({ fn }) => fn.max<number | null>('seq').as('last'))
    .where('campaign', '=', campaign)
    .executeTakeFirstOrThrow()
  return last ?? 0
}

/** The next `limit` events of the whole log. */
export async function listAfter(db: Database, campaign: string, after: number, limit: number): Promise<Listed[]> {
  const rows = await db
    .selectFrom('events')
    .select(['seq', 'size'])
    .where('campaign', '=', campaign)
    .where('seq', '>', after)
    .orderBy('seq')
    .limit(limit)
    .execute()
  const sizes = new Map(rows.map(({ seq, size }) => [seq, size]))
  const length = Math.min(limit, (rows.at(-1)?.seq ?? after) - after)
  return Array.from({ length }, (_, index) => ({ seq: after + index + 1, size: sizes.get(after + index + 1) ?? null }))
}

export async function listAt(db: Database, campaign: string, seqs: readonly number[]): Promise<Listed[]> {
  const query = db.selectFrom('events').select(['seq', 'size']).where('campaign', '=', campaign)
  const sizes = new Map((await query.where('seq', 'in', seqs).execute()).map(({ seq, size }) => [seq, size]))
  return seqs.map((seq) => ({ seq, size: sizes.get(seq) ?? null }))
}

async function blockWith(db: Database, campaign: string, wanted: number): Promise<OpenBlock> {
  const { rows } = await sql<Block & Pick<StoredEvent, 'format' | 'at'>>`
    select block.seq, block.first, block.bytes, next.format, next.at
    from event_blocks block cross join (
      select format, at from events where campaign = ${campaign} and seq >= ${wanted} order by seq limit 1
    ) next
    where block.campaign = ${campaign} and block.seq >= ${wanted} order by block.seq limit 1`.execute(db)
  const [block] = rows
  if (!block || block.first > wanted) throw new Error(`Event ${wanted} is missing from the log`)
  const read = await unpack(block).catch((cause: unknown) => {
    throw new Error(`Events ${block.first} to ${block.seq} are damaged`, { cause })
  })
  return { last: block.seq, read: (seq) => ({ seq, format: block.format, at: block.at, ...read(seq) }) }
}

/** Reads listed events in order, until the next would pass `mostBytes`. The first is read whatever its size. */
export async function readListed(
  db: Database,
  campaign: string,
  listed: readonly Listed[],
  mostBytes = Infinity,
): Promise<StoredEvent[]> {
  let known = 0
  const within = listed.filter(({ size }, index) => (known += size ?? 0) <= mostBytes || index === 0)
  const seqs = within.flatMap(({ seq, size }) => (size === null ? [] : seq))
  const query = db.selectFrom('events').select(['seq', 'format', 'at', 'audience', 'body'])
  const rows = seqs.length > 0 ? await query.where('campaign', '=', campaign).where('seq', 'in', seqs).execute() : []
  const bySeq = new Map(rows.map((row) => [row.seq, row]))

  const events: StoredEvent[] = []
  let block: OpenBlock | undefined
  let bytes = 0
  for (const { seq, size } of within) {
    let event = bySeq.get(seq)
    if (!event) {
      if (!block || block.last < seq) block = await blockWith(db, campaign, seq)
      event = block.read(seq)
    }
    bytes += size ?? Buffer.byteLength(event.body)
    if (bytes > mostBytes && events.length > 0) break
    events.push(event)
  }
  return events
}
