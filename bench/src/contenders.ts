import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { decideFor } from '@leyline/bots'
import { SPECTATOR } from '@leyline/rules/kernel'
import { Sight } from '@leyline/rules/world'
import { found, openStep, toSnapshot } from '@leyline/turn'
import { WebSocket } from 'ws'
import { newFile, Server } from './server.ts'
import { DICE, foundIn, worldOf } from './worlds.ts'

export const [PLAYERS, SPECTATORS] = [20, 200]

/** Each sending resolves once the server has acknowledged it. */
export interface Client {
  say(text: string): Promise<void>
  order?(command: object): Promise<void>
  close(): void
}

/** Connects a player by their number, or a spectator. `hear` is called for each public message that arrives. */
type Join = (player: number | undefined, hear: () => void) => Promise<Client>

export interface Contender {
  readonly name: string
  start(): Promise<{ server: Server; join: Join }>
}

const setup = worldOf(60)
const { game } = found(setup, DICE)
const step = openStep(game)
const seats = setup.regents.slice(0, PLAYERS).map(({ id }) => id)

/** The same state is given to every server. */
export const STATE = JSON.stringify(toSnapshot(game).state)
/** What a bot would order in each seat. Nobody is ever ready, so the round stays open. */
export const ORDERS = seats.map((seat) => ({
  ...(step && decideFor(new Sight(game.state, seat), 'builder', step)),
  ready: false,
}))

let commands = 0

/** Leyline and the floors speak alike, so they share a client. */
function joinSocket(url: string, token: string | undefined, hear: () => void): Promise<Client> {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers: { authorization: `Bearer ${token}` } })
  let acknowledge = (): void => undefined
  const send = (command: object): Promise<void> => {
    socket.send(JSON.stringify({ id: `${++commands}`, ...command }))
    return new Promise((resolve) => (acknowledge = resolve))
  }
  const client: Client = {
    say: (text) => send({ type: 'say', to: 'all', text }),
    order: send,
    close: () => socket.terminate(),
  }
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (data) => {
      const frame = JSON.parse(String(data)) as { events?: { text?: string }[]; more?: boolean; ack?: string }
      if (frame.ack) acknowledge()
      else if (!frame.events) throw new Error(`The server answered ${String(data)}`)
      for (const { text } of frame.events ?? []) if (text) hear()
      if (frame.more === false) resolve(client)
    })
  })
}

export const LEYLINE: Contender = {
  name: 'Leyline',
  async start() {
    const db = newFile()
    const [{ id, tokens }] = await foundIn(db, setup)
    const server = await Server.leyline(db)
    const url = `${server.origin}/api/campaigns/${id}/live`
    return {
      server,
      join: (player, hear) => joinSocket(url, tokens.get(seats[player ?? -1] ?? SPECTATOR), hear),
    }
  },
}

function floor(name: string, mode: 'grouped' | 'each'): Contender {
  return {
    name,
    async start() {
      const server = await Server.start('bench/dist/floor.mjs', newFile(), mode)
      return { server, join: (_player, hear) => joinSocket(server.origin, undefined, hear) }
    },
  }
}

function peer(name: string, folder: string, ...args: string[]): Contender {
  return {
    name,
    async start() {
      const state = newFile()
      writeFileSync(state, STATE)
      const server = await Server.start(`bench/peers/${folder}/server.mjs`, state, ...args)
      const client = pathToFileURL(resolve(`bench/peers/${folder}/client.mjs`))
      const { open } = (await import(client.href)) as { open(origin: string, players: number): Promise<Join> }
      return { server, join: await open(server.origin, PLAYERS) }
    },
  }
}

export const FLOOR = floor('Floor: grouped commits', 'grouped')
export const COMMIT_EACH = floor('Floor: a commit each', 'each')
export const COLYSEUS = [1, 5, 15].map((ms) => peer(`Colyseus 0.18, a patch every ${ms} ms`, 'colyseus', `${ms}`))
export const BOARDGAME = peer('boardgame.io 0.50', 'boardgame')
