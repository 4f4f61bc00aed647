import { readFileSync } from 'node:fs'
import { generateWorld } from '@leyline/scenario'
import { expect, onTestFinished, test } from 'vitest'
import { leyline, ServerProcess } from '../server-process.ts'

const COAST = 'cases/scenarios/southern-coast.yaml'

function start(...flags) {
  const server = new ServerProcess()
  onTestFinished(() => server.dispose())
  return server.start(...flags)
}

test('the first start prints the host’s link and a demo with a past; later ones found nothing', async () => {
  const server = await start('--demo')
  const [demo, ...others] = await server.api(server.tokens.host).campaigns()
  expect(others).toEqual([])
  expect((await server.api(server.tokens.spectator).campaign(demo.id).summary()).turn).toBeGreaterThan(2)

  expect(await server.kill('SIGTERM')).toBe(0)
  await server.start('--demo')
  expect(server.stdout).not.toContain('/join#')
  const oldHost = server.api(server.tokens.host)
  expect(await oldHost.campaigns()).toEqual([demo])

  await server.kill()
  await server.start('--new-host-link')
  await expect(oldHost.campaigns()).rejects.toMatchObject({ status: 401 })
  expect(await server.api(server.tokens.host).campaigns()).toEqual([demo])
  expect(server.stderr).not.toContain('"error"')
})

test('a server killed in mid-flood has lost nothing that it acknowledged, and doubles nothing sent again', async () => {
  const server = await start('--no-rate-limit')
  const { campaign, tokens } = server.found(COAST)
  const [rogr, referee] = [tokens.regents.rogr, tokens.referee].map((token) => server.api(token).campaign(campaign))
  const round = { turn: 1, phase: 'round-1' }
  await rogr.command({
    type: 'orders',
    ...round,
    orders: [{ do: 'forge-ley-line', name: 'short', path: ['Abbatuor', 'Duerlin'] }],
  })

  const ids = Array.from({ length: 200 }, (_, index) => `c${index}`)
  const send = (id) => rogr.command({ id, type: 'say', to: 'all', text: id })
  const stored = async () => (await rogr.events()).events.filter(({ type }) => type === 'said').map(({ text }) => text)
  const [unsent, acknowledged] = [[...ids], []]
  const sender = async () => {
    while (unsent.length > 0) if (acknowledged.push((await send(unsent.pop())).ack) === 60) await server.kill()
  }
  await Promise.allSettled(Array.from({ length: 16 }, sender))
  expect(acknowledged.length).toBeLessThan(ids.length)

  await server.start()
  expect(await stored()).toEqual(expect.arrayContaining(acknowledged))
  for (const id of ids) await send(id)
  expect((await stored()).sort()).toEqual(ids.sort())
  await referee.command({ type: 'resolve', ...round })
  expect(await rogr.summary()).toMatchObject({ phase: 'round-2', regents: { rogr: { rp: 19, gb: 19 } } })
})

test('the host founds campaigns from JSON or YAML, and a bad scenario creates nothing', async () => {
  const server = await start()
  const host = server.api(server.tokens.host)
  const post = (body) =>
    fetch(`${server.origin}/api/campaigns`, {
      method: 'POST',
      body,
      headers: { authorization: `Bearer ${server.tokens.host}`, 'content-type': 'application/yaml' },
    })
  await expect(
    host.found({ provinces: { Mere: { level: 1, borders: ['Nowhere'] } }, regents: { ash: {} } }),
  ).rejects.toMatchObject({ status: 422, message: expect.stringContaining('Nowhere') })
  expect((await post('a: [')).status).toBe(422)
  expect(await host.campaigns()).toEqual([])

  expect((await post(readFileSync(COAST))).status).toBe(201)
  const { campaign, tokens } = await host.found(generateWorld({ seed: 'wide', provinces: 500 }))
  const [founding] = (await server.api(tokens.spectator).campaign(campaign).events()).events
  expect(founding.provinces).toHaveLength(500)
})

test('the web client is served at each of its addresses', async () => {
  const { origin } = await start()
  for (const path of ['/', '/join', '/new', '/c/1234/rogr/history?at=3']) {
    const page = await fetch(origin + path)
    expect([page.status, page.headers.get('cache-control')]).toEqual([200, 'no-cache'])
    const assets = (await page.text()).match(/\/assets\/[^"]+/g)
    expect(assets).toContainEqual(expect.stringMatching(/\.js$/))
    for (const asset of assets) {
      const answer = await fetch(origin + asset, { headers: { 'accept-encoding': 'gzip' } })
      expect(await answer.text()).not.toBe('')
      expect(answer.headers.get('content-encoding')).toBe('gzip')
      expect(answer.headers.get('cache-control')).toContain('immutable')
    }
  }
  for (const path of ['/leyline.mjs', '/%2e%2e%2fleyline.mjs', '/assets/missing.js'])
    expect((await fetch(origin + path)).status).toBe(404)
})

test('a port in use is named', async () => {
  const { origin, db } = await start()
  const { status, stderr } = leyline('serve', '--port', new URL(origin).port, '--db', db)
  expect([status, stderr]).toEqual([
    1,
    `leyline: Cannot listen on 127.0.0.1 port ${new URL(origin).port}: address already in use\n`,
  ])
})
