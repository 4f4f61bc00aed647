import { execFile, spawnSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import ts from 'typescript'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { blocks, page } from '../manual.ts'
import { ServerProcess } from '../server-process.ts'
import { installTarball } from '../tarball.ts'

const run = promisify(execFile)
const [BOT] = blocks('api', 'js')

let folder
beforeAll(() => void (folder = installTarball()))
afterAll(() => rmSync(folder, { recursive: true }))

const write = (name, text) => writeFileSync(join(folder, name), text)

function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' })
  expect({ status, stderr, stdout: status === 0 ? '' : stdout }).toEqual({ status: 0, stderr: '', stdout: '' })
  return stdout.trim()
}

async function southernCoast() {
  const server = new ServerProcess()
  onTestFinished(() => server.dispose())
  await server.start()
  const { campaign, tokens } = server.found('cases/scenarios/southern-coast.yaml')
  const [rogr, referee] = [tokens.regents.rogr, tokens.referee].map((token) => server.api(token).campaign(campaign))
  return { server, rogr, referee, variables: { SERVER: server.origin, ID: campaign, TOKEN: tokens.regents.rogr } }
}

test('the API page’s bot plays a season with the packed client, and outlives a restart of the server', async () => {
  const { server, rogr, referee, variables } = await southernCoast()
  await referee.command({ type: 'say', to: ['rogr'], text: 'Good luck' })
  write('bot.mjs', BOT)
  const bot = run(process.execPath, ['bot.mjs'], { cwd: folder, env: variables })
  onTestFinished(() => bot.child.kill())
  await expect.poll(async () => (await rogr.summary()).regents.rogr.ready).toBe(true)

  await server.restart()
  for (const regent of ['aelies', 'maren', 'roesone', 'medoere'])
    await referee.command({ type: 'seat', regent, bot: 'passive' })
  await expect.poll(async () => (await rogr.summary()).turn).toBeGreaterThan(1)
  await referee.command({ type: 'end' })
  expect(await bot).toEqual({ stdout: 'referee: Good luck\n', stderr: '' })
  expect(JSON.stringify((await rogr.events()).events)).toContain('"name":"east"')
})

test('the package exports what the manual says, to `import` and to `require`', () => {
  const listed = [
    ...page('client')
      .split('## What it exports')[1]
      .matchAll(/^\| `(\w+)/gm),
  ].map(([, name]) => name)
  for (const client of ["await import('leyline/client')", "createRequire(import.meta.url)('leyline/client')"]) {
    write('names.mjs', `import { createRequire } from 'node:module'\nconsole.log(Object.keys(${client}).join())`)
    expect(node('--no-warnings', 'names.mjs').split(',')).toEqual(listed.toSorted())
  }
})

test('the package’s files are still reached by their paths', () => {
  expect(node('-p', "require('leyline/package.json').name")).toBe('leyline')
  expect(node(node('-p', "require.resolve('leyline/dist/leyline.mjs')"), '--help')).toContain('Usage: leyline')
})

const CONSUMER = `
  import { LiveCampaign, openStep, ServerApi, summarise } from 'leyline/client'
  import type { ${/The types are (.*?)\.\n/s.exec(page('client'))[1].match(/(?<=`)[A-Z]\w+(?=`)/g)} } from 'leyline/client'

  const api = new ServerApi().campaign('id')
  const live = new LiveCampaign(api)
  const { events, game } = live.history
  export const texts: string[] = events.flatMap((event) => (event.type === 'said' ? [event.text] : []))
  // @ts-expect-error: no event has this type
  events.filter(({ type }) => type === 'sang')
  // @ts-expect-error: only some events have a text
  events.map((event) => event.text)
  // @ts-expect-error: no command has this type
  await live.send({ type: 'sing' })
  // @ts-expect-error: there is no such phase
  await api.command({ type: 'resolve', turn: 1, phase: 'round-4' })
  // @ts-expect-error: a turn is a number
  export const turn: string = (await api.summary()).turn
  export const gold: number | undefined = (await api.summary()).regents.rogr?.gb
  export const law: number | undefined = (await api.summary()).provinces.Edlin?.holdings.law?.rogr
  // @ts-expect-error: an epoch is a number
  export const epoch: string = summarise(game.state, 'rogr').epoch
  // @ts-expect-error: there is no such step
  export const isOpen = openStep(game)?.step === 'feasting'
  // @ts-expect-error: a regent's name is text
  export const name: number | undefined = game.state.regents.get('rogr')?.name`

// Checking the declarations themselves is the slow part, and once is enough.
test.each([
  ['nodenext', { module: 'nodenext', skipLibCheck: false }],
  ['bundler', { module: 'preserve', skipLibCheck: true }],
])('a strict project gets real types with moduleResolution %s', (moduleResolution, options) => {
  write('consumer.ts', CONSUMER)
  write('orders.ts', blocks('client', 'ts')[0])
  write('page.ts', blocks('client', 'js')[0])
  const compilerOptions = { strict: true, target: 'es2022', types: [], noEmit: true, moduleResolution, ...options }
  write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['consumer.ts', 'orders.ts', 'page.ts'] }))
  expect(node(resolve('node_modules/typescript/bin/tsc'), '--skipDefaultLibCheck')).toBe('')
})

test('the client page’s program gives orders, and reports a refusal', async () => {
  const { rogr, variables } = await southernCoast()
  write('orders.mjs', ts.transpile(blocks('client', 'ts')[0], { module: 'esnext', target: 'es2022' }))
  const { SERVER, TOKEN, ID } = variables
  const give = (orders) => `console.log(await giveOrders(...${JSON.stringify([SERVER, TOKEN, ID, orders])}))`
  write('give.mjs', `import { giveOrders } from './orders.mjs'\n${give([{ do: 'fly' }])}\n${give([])}`)
  expect((await run(process.execPath, ['give.mjs'], { cwd: folder })).stdout).toMatch(/^400 malformed: .+\nSent\.\n$/)
  expect((await rogr.summary()).regents.rogr.ready).toBe(true)
})

test('importing the client leaves a program’s own zod as it was', () => {
  write(
    'own.mjs',
    `import 'leyline/client'\nimport { z } from 'zod'\nconsole.log(z.int().min(0).safeParse(-1).error.issues[0].message)`,
  )
  expect(node('own.mjs')).toMatch(/^Too small/)
})
