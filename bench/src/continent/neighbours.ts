import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { ORDER_PHASES, REFEREE, type Viewer } from '@leyline/rules/kernel'
import type { WebSocket } from 'ws'
import { atMost, percentile, show, type TargetRow } from '../figures.ts'
import { Server } from '../server.ts'
import { apiOf, foundIn, worldOf } from '../worlds.ts'
import { continents, copyOf, socketTo, type Continent } from './world.ts'

const PAUSE_MS = 10
const [BESIDE_MS, TURNS, REWINDS] = [15_000, 6, 8]

/** Sends a command at a steady rate, answered or not, so that a stall counts against every command that falls in it. */
async function waitsDuring(socket: WebSocket, work: () => Promise<unknown>): Promise<number[]> {
  const [due, waits] = [new Map<string, number>(), [] as number[]]
  const hear = (frame: Buffer): void => {
    const { ack = '' } = JSON.parse(String(frame)) as { ack?: string }
    if (due.has(ack)) waits.push(performance.now() - (due.get(ack) ?? 0))
  }
  socket.on('message', hear)
  const sending = setInterval(() => {
    const id = `${performance.now()}`
    due.set(id, performance.now())
    socket.send(JSON.stringify({ id, type: 'say', to: 'all', text: 'Is anyone there?' }))
  }, PAUSE_MS)
  await work()
  clearInterval(sending)
  while (waits.length < due.size) await setTimeout(PAUSE_MS)
  socket.off('message', hear)
  return waits
}

async function besideBusyProcess(): Promise<void> {
  const busy = spawn(process.execPath, ['--eval', `for (const end = Date.now() + ${BESIDE_MS}; Date.now() < end; );`])
  await once(busy, 'exit')
}

/** The continent's referee and people, each with a socket open. They read no more of a frame than they must. */
class Table {
  readonly #sockets: WebSocket[] = []
  /** Phases are counted from the first of turn 0. */
  #phase: number

  constructor({ turn }: Continent) {
    this.#phase = turn * ORDER_PHASES.length + ORDER_PHASES.indexOf('round-2')
  }

  async seat(server: Server, continent: Continent, seat: Viewer): Promise<void> {
    const { chapters } = await apiOf(server, continent, seat).outline()
    const socket = socketTo(server, continent, seat, chapters.at(-1)?.n)
    this.#sockets.push(socket)
    await this.#until(socket, '"more":false}')
  }

  /** The people pass, so the phase resolves when the last bot has moved. */
  async playPhase(): Promise<void> {
    const [first, ...others] = this.#sockets.slice(1)
    if (!first) return
    const resolved = this.#until(first, '"phase-opened"')
    for (const socket of [first, ...others]) this.#send(socket, { type: 'orders', orders: [], ready: true })
    await resolved
    this.#phase++
  }

  async rewindOneTurn(): Promise<void> {
    const [referee] = this.#sockets
    if (!referee) return
    this.#phase -= ORDER_PHASES.length
    this.#send(referee, { type: 'rewind' })
    await this.#until(referee, '{"ack":')
  }

  #send(socket: WebSocket, command: object): void {
    const when = {
      turn: Math.floor(this.#phase / ORDER_PHASES.length),
      phase: ORDER_PHASES[this.#phase % ORDER_PHASES.length],
    }
    socket.send(JSON.stringify({ id: `${performance.now()}`, ...when, ...command }))
  }

  #until(socket: WebSocket, words: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const hear = (frame: Buffer): void => {
        if (String(frame.subarray(0, 10)) === '{"refused"') reject(new Error(String(frame)))
        if (!frame.includes(words)) return
        socket.off('message', hear)
        resolve()
      }
      socket.on('message', hear)
    })
  }
}

async function neighboursOf(continent: Continent): Promise<TargetRow[]> {
  const [small] = await foundIn(continent.db, worldOf(20))
  const server = await Server.leyline(continent.db)
  const table = new Table(continent)
  for (const seat of [REFEREE, ...continent.people]) await table.seat(server, continent, seat)
  const socket = socketTo(server, small, REFEREE)
  await once(socket, 'message')

  const repeated = (times: number, work: () => Promise<unknown>) => async (): Promise<void> => {
    for (let time = 0; time < times; time++) await work()
  }
  const works = {
    resolves: repeated(TURNS * ORDER_PHASES.length, () => table.playPhase()),
    forks: () => apiOf(server, continent).fork({ turn: continent.turn, phase: 'round-2' }),
    rewinds: repeated(REWINDS, () => table.rewindOneTurn()),
  }
  await waitsDuring(socket, () => table.playPhase())
  await setTimeout(BESIDE_MS)
  const beside = percentile(await waitsDuring(socket, besideBusyProcess), 0.99)
  const rows: TargetRow[] = []
  for (const [verb, work] of Object.entries(works)) {
    const waits = await waitsDuring(socket, work)
    console.log(
      `While it ${verb}: ${show(waits.length)} commands, of which the slowest took ${show(Math.max(...waits), ' ms')}`,
    )
    const figure = `Another campaign’s 99th percentile, while the continent ${verb} at turn ${continent.turn}`
    rows.push(atMost(figure, [percentile(waits, 0.99), beside], ' ms', 3, 'beside a busy process'))
  }
  await server.stop()
  return rows
}

/** An old continent has the longer log, but far more happens in a young one's turn. */
export async function neighbours(): Promise<TargetRow[]> {
  const [old, young] = await continents()
  return [...(await neighboursOf(copyOf(young))), ...(await neighboursOf(copyOf(old)))]
}
