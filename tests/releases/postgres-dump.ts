import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { findPostgres } from '../../scripts/postgres.mjs'

/** A database as plain SQL, without the lines that only the newest `psql` and servers know. */
export function dump(url) {
  const text = execFileSync(join(findPostgres(), 'pg_dump'), ['--no-owner', '--no-privileges', url], {
    maxBuffer: 2 ** 28,
  })
  return text.toString().replace(/^(\\(un)?restrict |SET transaction_timeout ).*\n/gm, '')
}

export function load(url, sql) {
  execFileSync(join(findPostgres(), 'psql'), ['-Xq1', '-v', 'ON_ERROR_STOP=1', '-f', '-', url], { input: sql })
}
