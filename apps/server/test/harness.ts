import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { LiveCampaign, ServerApi } from '@leyline/client'
import { mergeParts, parseScenarioText } from '@leyline/scenario'
import { openStore } from '@leyline/store'
import pino from 'pino'
import { expect, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { querySqlite } from '../../../packages/store/test/sql.ts'
import { prepareCampaign } from '../src/founding/prepare.ts'
import { storeCampaign } from '../src/founding/store.ts'
import { startServer } from '../src/server.ts'

export const COAST = parseScenarioText(
  readFileSync(new URL('../../../cases/scenarios/southern-coast.yaml', import.meta.url), 'utf8'),
  'coast.yaml',
)

export const REGENTS = Object.keys(COAST.regents)
export const ROUND_1 = { turn: 1, phase: 'round-1' }
export const FORGE = { do: 'forge-ley-line', name: 'moonpath', path: ['Abbatuor', 'Duerlin'] }
export const RESOLVE = { type: 'resolve', ...ROUND_1 }
export const orders = (list, rest = {}) => ({ type: 'orders', ...ROUND_1, orders: list, ready: true, ...rest })
export const say = (text, to = 'all') => ({ type: 'say', to, text })

function newDatabase() {
  const folder = mkdtempSync(join(tmpdir(), 'leyline-server-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, 'test.db')
}

/** A server on a real port and a real file, which is stopped when the test ends. */
export async function serve({ file = newDatabase(), ...options } = {}) {
  const logged = []
  const log = pino({}, { write: (line) => logged.push(line) })
  const dist = new URL('../../../dist/', import.meta.url)
  let store, running

  const server = {
    file,
    logged,
    origin: '',
    get store() {
      return store
    },
    get services() {
      return running.services
    },
    async start() {
      store = await openStore(file)
      running = await startServer({
        store,
        log,
        dist,
        host: '127.0.0.1',
        port: running?.port ?? 0,
        rateLimit: true,
        ...options,
      })
      server.origin = `http://127.0.0.1:${running.port}`
    },
    async stop() {
      await running.stop()
      await store.close()
      // Lets `fetch` notice that the connections in its pool have closed.
      await setTimeout(20)
    },
    async restart(meanwhile = () => {}) {
      await server.stop()
      meanwhile()
      await server.start()
    },
    /** Runs SQL behind the server's back. */
    sql: (text) => querySqlite(file, text),
    /** Founds the Southern Coast, with any changes. */
    async found(changes = {}, secret = undefined) {
      const prepared = prepareCampaign(mergeParts([COAST, changes]), secret, running.services.now())
      return campaignOn(server, await storeCampaign(store, prepared))
    },
  }
  await server.start()
  onTestFinished(server.stop)
  return server
}

export function campaignOn(server, founded) {
  const { campaign: id, tokens } = founded
  const token = (seat) => (seat === 'referee' || seat === 'spectator' ? tokens[seat] : tokens.regents[seat])
  const url = (path = '') => `${server.origin}/api/campaigns/${id}${path}`
  const bearer = (seat) => ({ authorization: `Bearer ${token(seat)}` })
  const api = (seat, view) => new ServerApi({ origin: server.origin, token: token(seat) }).campaign(id, view)
  return {
    id,
    founded,
    token,
    url,
    bearer,
    api,
    get: (seat, path) => fetch(url(path), { headers: bearer(seat) }),
    /** Sends text as it is, and anything else as JSON. */
    async post(seat, body) {
      const response = await fetch(url('/commands'), {
        method: 'POST',
        headers: bearer(seat),
        body: typeof body === 'string' ? body : JSON.stringify(body),
      })
      return { status: response.status, ...(await response.json()) }
    },
    async stream(seat, view) {
      const events = []
      for (let page = { more: true }; page.more; events.push(...page.events))
        page = await api(seat, view).events(events.length)
      return events
    },
    socket: (seat, query = '') => connect(url(`/live${query}`), bearer(seat)),
    async live(seat) {
      const live = new LiveCampaign(api(seat))
      onTestFinished(() => live.close())
      await expect.poll(() => live.status).toBe('live')
      return live
    },
  }
}

/** A bare socket that keeps its frames. It rejects, with the HTTP status in the message, if it is turned away. */
export async function connect(url, headers) {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers })
  const frames = []
  socket.on('message', (data) => frames.push(JSON.parse(data)))
  const closed = new Promise((resolve) => socket.on('close', resolve))
  await once(socket, 'message')
  onTestFinished(() => socket.terminate())
  return {
    socket,
    frames,
    closed,
    events: () => frames.flatMap((frame) => frame.events ?? []),
    async ask(command) {
      const answers = () => frames.filter((frame) => 'ack' in frame || 'refused' in frame)
      const before = answers().length
      socket.send(typeof command === 'string' ? command : JSON.stringify(command))
      await expect.poll(() => answers().length, { interval: 5 }).toBeGreaterThan(before)
      return answers()[before]
    },
  }
}
