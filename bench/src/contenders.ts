import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { decideFor } from '@leyline/bots'
import { newId } from '@leyline/client'
import { SPECTATOR } from '@leyline/rules/kernel'
import { Sight } from '@leyline/rules/world'
import { found, openStep, toSnapshot } from '@leyline/turn'
import { TappedSocket, type Listener } from './listening.ts'
import { newFile, Server } from './server.ts'
import { DICE, foundIn, worldOf } from './worlds.ts'

export const [PLAYERS, SPECTATORS] = [20, 200]

/** Each sending resolves once the server has acknowledged it. */
export interface Client {
  say(text: string): Promise<void>
  order?(json: string): Promise<void>
  close(): void
}

/** Connects a player by their number, or a spectator. */
type Join = (player: number | undefined, listen: Listener) => Promise<Client>

export interface Contender {
  readonly name: string
  start(): Promise<{ servers: Server[]; join: Join }>
}

/** Where a contender keeps what it is sent. */
export interface Medium {
  readonly name: string
  /** How many servers share it. */
  readonly servers: number
  newDatabase(): string
}

const setup = worldOf(60)
const { game } = found(setup, DICE)
const step = openStep(game)
const seats = setup.regents.slice(0, PLAYERS).map(({ id }) => id)

/** The same state is given to every server. */
export const STATE = JSON.stringify(toSnapshot(game).state)
/** What a bot would order in each seat. Nobody is ever ready, so the round stays open. */
export const ORDERS = seats.map((seat) =>
  JSON.stringify({ ...(step && decideFor(new Sight(game.state, seat), 'builder', step)), ready: false }),
)

const [ACK, EVENTS] = ['a', 'e'].map((letter) => letter.charCodeAt(0))

/** Leyline and the floors speak alike, so they share a client. A frame is told by the first letter of its first key. */
function joinSocket(url: string, token: string | undefined, ...[player, listen]: Parameters<Join>): Promise<Client> {
  const headers = { authorization: `Bearer ${token}` }
  const socket = new TappedSocket(url.replace('http', 'ws'), { headers, skipUTF8Validation: true })
  let acknowledge = (): void => undefined
  const send = (fields: string): Promise<void> => {
    socket.send(`{"id":"${newId()}",${fields.slice(1)}`)
    return new Promise((resolve) => (acknowledge = resolve))
  }
  const client: Client = {
    say: (text) => send(JSON.stringify({ type: 'say', to: 'all', text })),
    order: send,
    close: () => socket.terminate(),
  }
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (frame: Buffer) => {
      if (frame[2] === ACK) acknowledge()
      else if (frame[2] === EVENTS) listen(frame)
      else throw new Error(`The server answered ${String(frame)}`)
    })
    socket.once('message', () => {
      if (player === undefined) socket.tap(listen)
      resolve(client)
    })
  })
}

/** Sockets are dealt to the servers in turn. */
async function startEach(
  { servers: count }: Medium,
  start: () => Promise<Server>,
): Promise<{ servers: Server[]; nextOrigin: () => string }> {
  const servers: Server[] = []
  while (servers.length < count) servers.push(await start())
  let dealt = 0
  return { servers, nextOrigin: () => servers[dealt++ % count]?.origin ?? '' }
}

export function leyline(medium: Medium): Contender {
  return {
    name: `Leyline, ${medium.name}`,
    async start() {
      const db = medium.newDatabase()
      const [{ id, tokens }] = await foundIn(db, setup)
      const { servers, nextOrigin } = await startEach(medium, () => Server.leyline(db))
      const join: Join = (player, listen) =>
        joinSocket(
          `${nextOrigin()}/api/campaigns/${id}/live`,
          tokens.get(seats[player ?? -1] ?? SPECTATOR),
          player,
          listen,
        )
      return { servers, join }
    },
  }
}

export function floor(medium: Medium, mode: 'grouped' | 'each'): Contender {
  return {
    name: `${mode === 'each' ? 'A commit each' : 'The floor'}, ${medium.name}`,
    async start() {
      const db = medium.newDatabase()
      const { servers, nextOrigin } = await startEach(medium, () => Server.start('bench/dist/floor.mjs', db, mode))
      return { servers, join: (player, listen) => joinSocket(nextOrigin(), undefined, player, listen) }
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
      // Colyseus's client takes its sockets from here.
      Object.assign(globalThis, { WebSocket: TappedSocket })
      const client = pathToFileURL(resolve(`bench/peers/${folder}/client.mjs`))
      const { open } = (await import(client.href)) as { open(origin: string, players: number): Promise<Join> }
      return { servers: [server], join: await open(server.origin, PLAYERS) }
    },
  }
}

export const COLYSEUS = [1, 5, 15].map((ms) => peer(`Colyseus 0.18, a patch every ${ms} ms`, 'colyseus', `${ms}`))
export const BOARDGAME = peer('boardgame.io 0.50', 'boardgame')
