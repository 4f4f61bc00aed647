import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { findPgBouncer, findPostgres } from '../scripts/postgres.mjs'

export const HAS_PGBOUNCER = findPgBouncer() !== undefined

/** Puts a PgBouncer, with its defaults but for `settings`, before a database. It returns the URL that leads through it. */
export async function startPgBouncer(url, settings) {
  const { pathname, searchParams } = new URL(url)
  const folder = mkdtempSync(join(tmpdir(), 'leyline-pooler-'))
  const all = { unix_socket_dir: folder, auth_type: 'trust', auth_file: join(folder, 'users.txt'), ...settings }
  const lines = Object.entries(all).map(([name, value]) => `${name} = ${value}`)
  const file = join(folder, 'pgbouncer.ini')
  writeFileSync(file, ['[databases]', `* = host=${searchParams.get('host')}`, '[pgbouncer]', ...lines, ''].join('\n'))
  writeFileSync(all.auth_file, '"postgres" ""\n')

  // It will not run as root.
  const isRoot = process.getuid() === 0
  if (isRoot) execFileSync('chown', ['-R', 'postgres', folder])
  const pooler = spawn(findPgBouncer(), [...(isRoot ? ['-u', 'postgres'] : []), file], { stdio: 'ignore' })
  const closed = once(pooler, 'close')
  onTestFinished(async () => {
    pooler.kill('SIGKILL')
    await closed
    rmSync(folder, { recursive: true })
  })
  const ready = ['-h', folder, '-p', '6432', '-U', 'postgres', '-d', pathname.slice(1)]
  await expect.poll(() => spawnSync(join(findPostgres(), 'pg_isready'), ready).status).toBe(0)
  return `postgres://postgres@localhost:6432${pathname}?host=${folder}`
}
