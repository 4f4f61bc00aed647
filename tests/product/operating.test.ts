import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { runSqlite } from '../../packages/store/test/sql.ts'
import { leyline, ServerProcess } from '../server-process.ts'

const COAST = 'cases/scenarios/southern-coast.yaml'
afterEach(() => vi.unstubAllEnvs())

function newServer() {
  const server = new ServerProcess()
  onTestFinished(() => server.dispose())
  return server
}

const logOf = ({ stderr }) =>
  stderr
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

function sql({ db }, text) {
  runSqlite(db, text)
}

test('logs and metrics tell of the work, and of no token, campaign, seat or word', async () => {
  const server = await newServer().start('--metrics-port', '0', '--log-level', 'debug')
  const { campaign, tokens } = server.found(COAST)
  const rogr = server.api(tokens.regents.rogr).campaign(campaign, { seat: 'rogr' })
  await rogr.command({ type: 'say', to: ['maren'], text: 'Treachery' })
  await expect(rogr.command({ type: 'pause' })).rejects.toMatchObject({ status: 403 })
  await fetch(`${server.origin}/join/${tokens.referee}?token=${tokens.referee}`)
  expect((await fetch(`${server.origin}/metrics`)).status).toBe(404)
  sql(server, 'alter table map_images rename to lost')
  await expect(server.api(server.tokens.host).campaign(campaign).removeMap()).rejects.toMatchObject({ status: 500 })

  const { metricsPort } = logOf(server).find(({ msg }) => msg === 'serving')
  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text()
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'leyline_command_seconds_count{outcome="accepted"} 1',
      'leyline_command_seconds_count{outcome="refused"} 1',
      'leyline_request_seconds_count{method="POST",route="/api/campaigns/:id/commands",status="403"} 1',
      'leyline_errors_total 1',
      'leyline_campaigns_loaded 1',
      'leyline_alarms_overdue 0',
      'leyline_sockets 0',
    ]),
  )
  expect(await server.kill('SIGTERM')).toBe(0)
  expect(logOf(server).slice(-3)).toMatchObject([
    { status: 500 },
    { msg: 'stopping', signal: 'SIGTERM' },
    { msg: 'stopped' },
  ])
  expect(metrics).not.toContain(campaign)
  for (const secret of [server.tokens.host, tokens.referee, tokens.regents.rogr, 'rogr', 'Treachery'])
    expect(metrics + server.stderr).not.toContain(secret)
})

test('a server told to stop has stored exactly what it acknowledged', async () => {
  const server = await newServer().start('--no-rate-limit')
  const { campaign, tokens } = server.found(COAST)
  const rogr = server.api(tokens.regents.rogr).campaign(campaign)
  const acknowledged = []
  let exit
  const sender = async (_, name) => {
    for (let count = 0; count < 50; count++) {
      const id = `${name} ${count}`
      await rogr.command({ id, type: 'say', to: 'all', text: id })
      if (acknowledged.push(id) === 40) exit = server.kill('SIGTERM')
    }
  }
  await Promise.allSettled(Array.from({ length: 16 }, sender))
  expect(await exit).toBe(0)
  await server.start()
  const said = (await rogr.events()).events.filter(({ type }) => type === 'said')
  expect(said.map(({ text }) => text).sort()).toEqual(acknowledged.sort())
})

test('a switch’s variable is read as true or false, and the host’s link can be kept out of the output', async () => {
  vi.stubEnv('LEYLINE_DEMO', 'false')
  vi.stubEnv('LEYLINE_NO_LINKS', 'true')
  const server = await newServer().start()
  expect(server.stdout).toBe(`Leyline is serving at ${server.origin}\n`)
  const [, token] = /#(\S+)/.exec(leyline('host-link', '--db', server.db).stdout)
  expect(await server.api(token).campaigns()).toEqual([])

  vi.stubEnv('LEYLINE_DEMO', 'perhaps')
  expect(leyline('serve', '--db', server.db).stderr).toBe('leyline: LEYLINE_DEMO must be true or false\n')
})

test('the commands for backups say why they fail, and leave nothing behind', () => {
  const server = newServer()
  const { campaign } = server.found(COAST)
  const at = (name) => join(server.folder, name)
  const { stdout: file } = leyline('export', campaign, '--db', server.db)
  writeFileSync(at('whole.jsonl'), file)
  writeFileSync(at('cut.jsonl'), file.slice(0, -200))
  writeFileSync(at('notes.txt'), 'Not a database at all.')
  sql(server, `update campaigns set secret = 'another'`)

  for (const [reason, db, ...args] of [
    [/no database at/, at('never.db'), 'export', campaign],
    [/no campaign 1234/, server.db, 'verify', '1234'],
    [/not sound:\n.*Event \d+ holds dice/, server.db, 'verify', campaign],
    [/missing\.jsonl: no such file/, at('never.db'), 'restore', at('missing.jsonl')],
    [/cut short after line \d+\. Nothing was restored/, at('empty.db'), 'restore', at('cut.jsonl')],
    [/already holds/, server.db, 'restore', at('whole.jsonl')],
    [/already exists/, server.db, 'backup', at('whole.jsonl')],
    [/not a database/, at('notes.txt'), 'backup', at('never.db')],
    [/pg_dump/, 'postgres:///leyline', 'backup', at('never.db')],
  ]) {
    const result = leyline(...args, '--db', db)
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(reason) })
    expect(result.stderr).not.toMatch(/^\s+at /m)
  }
  expect(leyline('list', '--db', at('empty.db'))).toMatchObject({ status: 0, stdout: '' })
  expect(readdirSync(server.folder).filter((name) => name.startsWith('never'))).toEqual([])
})
