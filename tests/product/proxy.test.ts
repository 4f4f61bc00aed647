import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request } from 'node:https'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { HAS_POSTGRES, usePostgres } from '../postgres.ts'
import { freePort, HAS_CADDY, startCaddy } from '../proxies.ts'
import { ServerProcess } from '../server-process.ts'

const postgres = usePostgres()

test.skipIf(!HAS_POSTGRES || !HAS_CADDY)('Caddy serves two servers over TLS, and outlives either', async () => {
  const [db, port] = [postgres().newDatabase(), await freePort()]
  const origin = `https://127.0.0.1:${port}`
  const servers = []
  for (const server of [new ServerProcess(), new ServerProcess()]) {
    onTestFinished(() => server.dispose())
    const own = `http://127.0.0.1:${await freePort()}`
    await Object.assign(server, { db, origin: own }).start('--public-url', origin, '--log-level', 'debug')
    servers.push(Object.assign(server, { origin: own }))
  }
  const { folder } = servers[0]
  onTestFinished(
    startCaddy(
      folder,
      origin,
      servers.map((server) => server.origin),
    ),
  )
  const authority = () => readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'))
  const call = async (path, body, headers) => {
    const sent = request(origin + path, {
      method: body ? 'POST' : 'GET',
      ca: authority(),
      headers: { origin, ...headers },
    })
    const [response] = await once(sent.end(body && JSON.stringify(body)), 'response')
    return { status: response.statusCode, headers: response.headers, body: await text(response) }
  }
  await expect.poll(() => call('/healthz')).toMatchObject({ status: 200 })

  const { campaign, tokens } = servers[0].found('cases/scenarios/southern-coast.yaml')
  const { headers } = await call('/api/session', { token: tokens.regents.rogr }, { 'content-type': 'application/json' })
  expect(headers).toMatchObject({
    'set-cookie': [expect.stringContaining('Secure')],
    'strict-transport-security': expect.stringContaining('max-age'),
  })
  const cookie = headers['set-cookie'][0].split(';')[0]
  const sayAndHear = async (words, expected) => {
    const heard = []
    const address = `wss://127.0.0.1:${port}/api/campaigns/${campaign}/live`
    const socket = new WebSocket(address, { ca: authority(), origin, headers: { cookie } })
    socket.on('message', (data) => heard.push(...JSON.parse(data).events.filter(({ type }) => type === 'said')))
    await once(socket, 'open')
    // Caddy does not repeat a POST that met a dying server. A client does, and the command's id makes that safe.
    for (const id of words)
      await expect
        .poll(() => call(`/api/campaigns/${campaign}/commands`, { id, type: 'say', to: 'all', text: id }, { cookie }))
        .toMatchObject({ status: 200 })
    await expect.poll(() => heard.map((event) => event.text)).toEqual(expected)
    socket.terminate()
  }

  await sayAndHear([...'abcd'], [...'abcd'])
  for (const server of servers) await expect.poll(() => server.stderr).toContain('/commands')
  await servers[0].kill()
  await sayAndHear([...'cdef'], [...'abcdef'])
})
