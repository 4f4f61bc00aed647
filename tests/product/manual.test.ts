import { execFile } from 'node:child_process'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { blocks, page } from '../manual.ts'
import { HAS_POSTGRES, usePostgres } from '../postgres.ts'
import { leyline, ServerProcess } from '../server-process.ts'

const run = promisify(execFile)
const postgres = usePostgres()

/** A server with a campaign, and a shell in its folder with the variables that the manual speaks of. */
async function reader(variables = {}) {
  const server = new ServerProcess()
  onTestFinished(() => server.dispose())
  await server.start()
  const { campaign, tokens } = server.found('cases/scenarios/southern-coast.yaml')
  const env = { ...process.env, SERVER: server.origin, ID: campaign, TOKEN: tokens.regents.rogr, ...variables }
  const options = { cwd: server.folder, env: { ...env, NODE: process.execPath, MAIN: resolve('dist/leyline.mjs') } }
  const shell = async (text) =>
    (await run('sh', ['-ec', `leyline() { "$NODE" "$MAIN" "$@"; }\n${text}`], options)).stdout
  const [rogr, referee] = [tokens.regents.rogr, tokens.referee].map((token) => server.api(token).campaign(campaign))
  return { server, campaign, shell, rogr, referee }
}

test('the API page’s commands are accepted', async () => {
  const { shell, rogr, referee } = await reader()
  expect(JSON.parse(await shell(blocks('api', 'sh')[0]))).toEqual({ ack: 'hello' })
  const commands = blocks('api', 'json')[0]
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  for (const [index, command] of commands.entries())
    expect(await (index < 2 ? rogr : referee).command(command)).toMatchObject({ ack: command.id })
})

test('the manual names every route and setting', async () => {
  const { server } = await reader()
  const { paths } = await (await fetch(`${server.origin}/api/openapi.json`)).json()
  for (const path of Object.keys(paths)) expect(page('api')).toContain(path.replace('/api/campaigns/{id}', '…'))

  const help = leyline('serve', '--help').stdout
  const settings = help.split(/^ {2}(?=-)/m).filter((text) => text.startsWith('--'))
  expect(settings.length).toBeGreaterThan(10)
  for (const text of settings)
    expect(page('hosting')).toContain(`| \`${text.split(' ')[0]}\` | \`${/env:\s+(\w+)/.exec(text)?.[1]}\` |`)
})

test.skipIf(!HAS_POSTGRES)('the commands for backups and exports work beside a running server', async () => {
  const url = postgres().newDatabase()
  const { server, campaign, shell, rogr, referee } = await reader({ POSTGRES_URL: url })
  await referee.command({ type: 'resolve', turn: 1, phase: 'round-1' })
  expect(await shell(blocks('backups', 'sh').join(''))).toMatch(
    /Backed up.*Southern Coast.*Restored.*is sound.*Restored/s,
  )

  const events = await rogr.events()
  for (const db of [join(server.folder, 'monday.db'), join(server.folder, 'other.db'), url]) {
    await server.kill()
    server.db = db
    await server.start()
    expect(await rogr.events()).toEqual(events)
  }
  expect(leyline('verify', campaign, '--db', url).status).toBe(0)
})
