import { execFile, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { blocks } from '../manual.ts'
import { LEYLINE, leyline, ServerProcess } from '../server-process.ts'
import { installTarball } from '../tarball.ts'

const COAST = 'cases/scenarios/southern-coast.yaml'

function newServer() {
  const server = new ServerProcess()
  onTestFinished(() => server.dispose())
  return server
}

test('a running server makes its backup, and follows `archive` and `unarchive`', async () => {
  const server = newServer()
  const { campaign, tokens } = server.found(COAST)
  const folder = join(server.folder, 'backups')
  await server.start('--backup-dir', folder, '--backup-every', '6h', '--backup-keep', '3')
  const host = server.api(server.tokens.host)
  await expect.poll(() => host.backups()).toMatchObject({ every: 21_600_000, keep: 3, made: [expect.any(String)] })

  const say = () => server.api(tokens.regents.rogr).campaign(campaign).command({ type: 'say', to: 'all', text: 'Hail' })
  // A command that blocked this process would keep it from noticing that the server has closed an idle connection.
  const beside = async (...args) =>
    (await promisify(execFile)(process.execPath, [LEYLINE, ...args, '--db', server.db])).stdout
  await say()
  expect(await beside('archive', campaign)).toMatch(/^Archived/)
  expect(await beside('list')).toMatch(/Southern Coast {2}\(archived\)\n$/)
  await expect(say()).rejects.toMatchObject({ status: 409, code: 'archived' })
  await beside('unarchive', campaign)
  await say()

  expect(await server.kill('SIGTERM')).toBe(0)
  expect(leyline('verify', campaign, '--db', join(folder, readdirSync(folder)[0])).stdout).toMatch(/is sound/)
})

test('a server that could not make the backups asked of it does not start', () => {
  const { folder, db } = newServer()
  writeFileSync(join(folder, 'file'), '')
  for (const [reason, ...flags] of [
    [/need --backup-dir/, '--backup-keep', '3'],
    [/Cannot keep backups in .*: not a directory/, '--backup-dir', join(folder, 'file/backups')],
    [/such as 6h/, '--backup-dir', folder, '--backup-every', '24'],
  ])
    expect(leyline('serve', '--port', '0', '--db', db, ...flags)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(reason),
    })
})

test('without its SQLite driver, the packed product says what to do', () => {
  const folder = installTarball()
  onTestFinished(() => rmSync(folder, { recursive: true }))
  rmSync(join(folder, 'node_modules/@photostructure/sqlite'))
  const command = [join(folder, 'node_modules/leyline/dist/leyline.mjs'), 'serve', '--port', '0']
  const { status, stderr } = spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8', env: {} })
  expect(status).toBe(1)
  expect(stderr).toMatch(/driver does not load on this system .*install Leyline again/s)
  expect(stderr).not.toMatch(/^\s+at /m)
})

test('the steps for systemd leave the file of passwords to root alone', () => {
  const { folder } = newServer()
  mkdirSync(join(folder, 'etc'))
  const steps = blocks('hosting', 'sh').find((text) => text.includes('systemctl enable'))
  const lines = steps.split('\n').filter((line) => line.includes('/etc/leyline.env'))
  spawnSync('sh', ['-ec', ['umask 022', ...lines].join('\n').replaceAll('/etc/', 'etc/')], { cwd: folder })
  const file = join(folder, 'etc/leyline.env')
  expect(readFileSync(file, 'utf8')).toContain('LEYLINE_PUBLIC_URL=')
  expect(statSync(file).mode & 0o777).toBe(0o600)
})
