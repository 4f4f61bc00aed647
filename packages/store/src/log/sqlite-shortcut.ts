import type { SqliteDatabase } from 'kysely'
import type { Database } from '../schema.ts'
import type { PlainCommit, Shortcut } from './writing.ts'

/** Building a query costs more than running it, so these are prepared once. Whatever goes wrong is left to the long way. */
export function sqliteShortcut(db: Database, file: SqliteDatabase): Shortcut {
  const run = (text: string, ...values: unknown[]): void => void file.prepare(text).run(values)
  const hasChannels = (campaign: string): boolean =>
    file.prepare('select 1 from channels where campaign = ? limit 1').all([campaign]).length > 0

  function insert({ appendix: { campaign, rows, commands, indexRows } }: PlainCommit): void {
    for (const { seq, format, at, audience, body } of rows) {
      const text = 'insert into events (campaign, seq, format, at, audience, size, body) values (?, ?, ?, ?, ?, ?, ?)'
      run(text, campaign, seq, format, at, audience, Buffer.byteLength(body), body)
    }
    for (const { seat, id } of commands)
      run('insert into commands (campaign, seat, id) values (?, ?, ?)', campaign, seat, id)
    for (const { viewer, n, own, seq } of indexRows)
      run('insert into streams (campaign, viewer, n, own, seq) values (?, ?, ?, ?, ?)', campaign, viewer, n, own, seq)
  }

  function store(commits: readonly PlainCommit[]): boolean {
    try {
      run('begin immediate')
      const isPlain = !commits.some(({ isNotable, appendix }) => isNotable && hasChannels(appendix.campaign))
      if (isPlain) commits.forEach(insert)
      run(isPlain ? 'commit' : 'rollback')
      return isPlain
    } catch {
      run('rollback')
      return false
    }
  }

  return (commits) => db.connection().execute(() => Promise.resolve(store(commits)))
}
