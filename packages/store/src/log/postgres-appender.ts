import { CompiledQuery } from 'kysely'
import { PEER_CHANNEL, type PeerMessage } from '../peers.ts'
import type { Database } from '../schema.ts'
import { insertAppendix, LostRace, type Appender } from './writing.ts'

const UNIQUE_VIOLATION = '23505'

/** Each insertion waits for the one before it, so two writers always meet at their first event, and never deadlock. */
const APPEND = `
  with gate as (
    select ($2 or pg_try_advisory_xact_lock_shared(hashtextextended($1, 0))) as free,
      not ($3 and exists (select from channels where campaign = $1)) as plain
  ), new_events as (
    insert into events (campaign, seq, format, at, audience, size, body)
    select $1, seq, format, at, audience, octet_length(body), body
    from gate, json_to_recordset($4) as row (seq integer, format integer, at text, audience text, body text)
    where free and plain returning 1
  ), open as (
    select from gate, (select count(*) from new_events) as counted where free and plain and count >= 0
  ), new_commands as (
    insert into commands (campaign, seat, id)
    select $1, seat, id from open, json_to_recordset($5) as row (seat text, id text)
  ), new_marks as (
    insert into marks (campaign, seq, counts)
    select $1, seq, counts from open, json_to_recordset($6) as row (seq integer, counts text)
  )
  select free, plain, (select pg_notify('${PEER_CHANNEL}', $7) from open) from gate`

/** One statement is one trip to the database, where a transaction takes seven. PostgreSQL's commits are never grouped. */
export function postgresAppender(db: Database): Appender {
  const atOnce: Appender['atOnce'] = async ([commit, ...others]) => {
    if (!commit || others.length > 0 || commit.appendix.blocks.length > 0) return false
    const { campaign, rows, commands, marks, streamLengths } = commit.appendix
    const news: PeerMessage = { of: 'events', campaign, seq: streamLengths.seq }
    const values = [
      campaign,
      commit.hasTurn,
      commit.isNotable,
      ...[rows, commands, marks, news].map((each) => JSON.stringify(each)),
    ]
    const answer = await db
      .executeQuery<{ free: boolean; plain: boolean }>(CompiledQuery.raw(APPEND, values))
      .catch((error: NodeJS.ErrnoException) => {
        throw error.code === UNIQUE_VIOLATION ? new LostRace() : error
      })
    if (!answer.rows[0]?.free) throw new LostRace()
    return answer.rows[0].plain
  }
  return { atOnce, within: insertAppendix }
}
