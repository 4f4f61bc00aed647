import type { SqliteDatabase } from 'kysely'
import type { Database } from '../schema.ts'
import { LostRace, type Appender, type Appendix, type PlainCommit } from './writing.ts'

const EVENT =
  'insert into events (campaign, seq, format, at, audience, size, body) values (?, ?, ?, ?, ?, ?, ?) on conflict do nothing'
const COMMAND = 'insert into commands (campaign, seat, id) values (?, ?, ?) on conflict do nothing'
const BLOCK = 'insert into event_blocks (campaign, seq, first, bytes) values (?, ?, ?, ?)'
const MARK = 'insert into marks (campaign, seq, counts) values (?, ?, ?)'

/** Building a query costs more than running it, and every other writer waits meanwhile. So these are prepared once. */
export function sqliteAppender(db: Database, file: SqliteDatabase): Appender {
  const run = (text: string): unknown => file.prepare(text).run([])
  const hasChannels = (campaign: string): boolean =>
    file.prepare('select 1 from channels where campaign = ? limit 1').all([campaign]).length > 0

  function insertEach<Row>(text: string, rows: readonly Row[], valuesOf: (row: Row) => unknown[]): void {
    const statement = file.prepare(text)
    for (const row of rows) if (!statement.run(valuesOf(row)).changes) throw new LostRace()
  }

  function insert({ campaign, rows, commands, blocks, marks }: Appendix): void {
    insertEach(EVENT, rows, ({ seq, format, at, audience, body }) => [
      campaign,
      seq,
      format,
      at,
      audience,
      Buffer.byteLength(body),
      body,
    ])
    insertEach(COMMAND, commands, ({ seat, id }) => [campaign, seat, id])
    insertEach(BLOCK, blocks, ({ seq, first, bytes }) => [campaign, seq, first, bytes])
    insertEach(MARK, marks, ({ seq, counts }) => [campaign, seq, counts])
  }

  function storeAtOnce(commits: readonly PlainCommit[]): boolean {
    try {
      run('begin immediate')
      const isPlain = !commits.some(({ isNotable, appendix }) => isNotable && hasChannels(appendix.campaign))
      if (isPlain) for (const { appendix } of commits) insert(appendix)
      run('commit')
      return isPlain
    } catch {
      // A transaction waits for the lock if that was the trouble, and otherwise meets the same fault and reports it.
      run('rollback')
      return false
    }
  }

  return {
    atOnce: (commits) => db.connection().execute(() => Promise.resolve(storeAtOnce(commits))),
    within: (_transaction, appendix) => Promise.resolve(appendix).then(insert),
  }
}
