import { setTimeout } from 'node:timers/promises'
import { LiveCampaign } from '@leyline/client'
import { generateWorld } from '@leyline/scenario'
import { openStep } from '@leyline/turn'
import { expect, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { ServerProcess } from '../server-process.ts'
import { SEED } from './plan.ts'

const PLAYERS = 6
const PAUSE_MS = 10
const PHASE_MS = 300

export async function spawnServer(db?) {
  const server = new ServerProcess()
  if (db) server.db = db
  onTestFinished(() => server.dispose())
  return server.start('--no-rate-limit')
}

export async function streamOf(api) {
  const events = []
  for (let page = { more: true }; page.more; events.push(...page.events)) page = await api.events(events.length)
  return events
}

/** A campaign under load: players who write without rest, bots in the other seats, and a referee who resolves. */
export class LoadGenerator {
  acknowledged = []
  refused = []
  clients = []
  #servers
  #connections = 0
  #playing = false
  #loops = []

  /** Each new connection goes to the next of the servers, as behind a load balancer. */
  constructor(...servers) {
    this.#servers = servers
    const { campaign, tokens } = servers[0].found(generateWorld({ seed: `${SEED}`, provinces: 24 }))
    this.id = campaign
    this.tokens = { referee: tokens.referee, spectator: tokens.spectator, ...tokens.regents }
    this.regents = Object.keys(tokens.regents)
    this.players = this.regents.slice(0, PLAYERS).map((seat) => this.join(seat))
    this.referee = this.join('referee')
    this.join('spectator')
    onTestFinished(() => {
      this.#playing = false
      for (const { live } of this.clients) live.close()
    })
  }

  api(seat, server = this.#servers[0]) {
    return server.api(this.tokens[seat]).campaign(this.id)
  }

  join(seat) {
    const client = { seat }
    client.live = new LiveCampaign(this.api(seat), (url, headers) => {
      const { host } = new URL(this.#servers[this.#connections++ % this.#servers.length].origin)
      return (client.socket = new WebSocket(Object.assign(new URL(url), { host }), { headers }))
    })
    this.clients.push(client)
    return client
  }

  async say({ live }, to, padding = '') {
    const text = `Word ${(this.said = (this.said ?? 0) + 1)}`
    const answer = await live.send({ type: 'say', to, text: `${text}|${padding}` })
    if ('ack' in answer) this.acknowledged.push(text)
    else this.refused.push({ text, ...answer })
  }

  resolve() {
    const { live } = this.referee
    return live.send({ type: 'resolve', ...openStep(live.history.game) })
  }

  async start({ resolving = true } = {}) {
    for (const regent of this.regents.slice(PLAYERS))
      await this.referee.live.send({ type: 'seat', regent, bot: 'builder' })
    this.#playing = true
    const repeat = async (pause, act) => {
      for (let count = 0; this.#playing; await setTimeout(pause)) await act(count++)
    }
    this.#loops = this.players.map((player) =>
      repeat(PAUSE_MS, (count) => this.say(player, count % 2 ? 'all' : [this.regents[count % PLAYERS]])),
    )
    if (resolving) this.#loops.push(repeat(PHASE_MS, () => this.resolve()))
    await this.progress()
  }

  /** Resolves once more commands have been acknowledged. */
  async progress(count = 10) {
    const wanted = this.acknowledged.length + count
    await expect.poll(() => this.acknowledged.length, { interval: 5 }).toBeGreaterThanOrEqual(wanted)
  }

  /** Ends the load. Just what was acknowledged is in the log, once, and every client holds exactly its stream. */
  async check() {
    this.#playing = false
    await Promise.all(this.#loops)
    await this.say(this.referee, 'all')
    const state = () => this.referee.live.history.game.state
    await expect.poll(() => state().waiting.some((id) => state().regents.get(id).bot !== null)).toBe(false)

    const log = await streamOf(this.api('referee'))
    const said = log.filter(({ type }) => type === 'said').map(({ text }) => text.split('|')[0])
    expect(said.sort()).toEqual(this.acknowledged.toSorted())
    const opened = log.filter(({ type }) => type === 'phase-opened').map(({ turn, phase }) => `${turn} ${phase}`)
    expect(opened).toEqual([...new Set(opened)])

    for (const seat of new Set(this.clients.map(({ seat }) => seat))) {
      const stream = await streamOf(this.api(seat))
      const text = JSON.stringify(stream)
      for (const { live } of this.clients.filter((client) => client.seat === seat)) {
        await expect.poll(() => live.history.length).toBeGreaterThanOrEqual(stream.length)
        expect(JSON.stringify(live.history.events) === text, `${seat} holds its stream`).toBe(true)
      }
    }
    const printed = this.#servers.map(({ stderr }) => stderr).join()
    for (const token of Object.values(this.tokens)) expect(printed).not.toContain(token)
    return log
  }
}
