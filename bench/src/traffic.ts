import { existsSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { findPostgres, Postgres } from '../../scripts/postgres.mjs'
import {
  BOARDGAME,
  COLYSEUS,
  floor,
  leyline,
  ORDERS,
  PLAYERS,
  SPECTATORS,
  STATE,
  type Client,
  type Contender,
  type Medium,
} from './contenders.ts'
import { atLeast, atMost, median, printTable, show, type TargetRow } from './figures.ts'
import { counting, TEXT } from './listening.ts'
import { newFile, type Usage } from './server.ts'

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3)
const [WARM_MS, TIMED_MS] = [1500, 3000]
const SOCKETS = PLAYERS + SPECTATORS
const TMPFS = '/dev/shm'
const UNITS = {
  messages: '/s',
  messageCpu: ' µs',
  messageLoad: '%',
  spectatorWait: ' ms',
  latency: ' ms',
  orders: '/s',
  orderCpu: ' µs',
  megabytes: ' MB',
}

type Figures = Record<keyof typeof UNITS, number>
type Lookup = (contender: Contender, key: keyof Figures) => number

async function measure(contender: Contender): Promise<Figures> {
  const { servers, join } = await contender.start()
  const usage = async (key: keyof Usage): Promise<number> =>
    (await Promise.all(servers.map((server) => server.usage()))).reduce((sum, each) => sum + each[key], 0)
  let [said, heard, ordered] = [0, 0, 0]
  let whenAllHaveHeard: (() => void) | undefined
  const hear = (messages: number): void => {
    heard += messages
    if (heard === said * SOCKETS) whenAllHaveHeard?.()
  }
  const allHaveHeard = (): Promise<void> =>
    new Promise((resolve) => (heard === said * SOCKETS ? resolve() : (whenAllHaveHeard = resolve)))
  // The last spectator to join also notes how long each message took to come.
  const [sentAt, spectatorWaits]: [number[], number[]] = [[], []]
  const watch = (messages: number): void => {
    for (const sent of sentAt.splice(0, messages)) spectatorWaits.push(performance.now() - sent)
    hear(messages)
  }
  const clients: Client[] = []
  for (let place = 0; place < SOCKETS; place++)
    clients.push(await join(place < PLAYERS ? place : undefined, counting(place === SOCKETS - 1 ? watch : hear)))
  const players = clients.slice(0, PLAYERS)
  const say = (player?: Client): Promise<void> | undefined => {
    sentAt.push(performance.now())
    return player?.say(`${TEXT} (${++said})`)
  }

  /** Every player keeps one command in flight. The clock stops when all that was sent has arrived everywhere. */
  async function load(
    send: (player: Client, seat: number) => unknown,
    count: () => number,
  ): Promise<[rate: number, cpu: number, ownLoad: number]> {
    const run = async (milliseconds: number): Promise<void> => {
      const end = performance.now() + milliseconds
      await Promise.all(
        players.map(async (player, seat) => {
          while (performance.now() < end) await send(player, seat)
        }),
      )
      await allHaveHeard()
    }
    await run(WARM_MS)
    const [before, start, first] = [await usage('cpuMs'), performance.now(), count()]
    const own = process.cpuUsage()
    await run(TIMED_MS)
    const [seconds, done] = [(performance.now() - start) / 1000, count() - first]
    const { user, system } = process.cpuUsage(own)
    return [done / seconds, (((await usage('cpuMs')) - before) * 1000) / done, (user + system) / seconds / 10_000]
  }

  const [messages, messageCpu, messageLoad] = await load(say, () => said)
  const [megabytes, spectatorWait] = [await usage('megabytes'), median(spectatorWaits)]

  const waits: number[] = []
  for (const end = performance.now() + TIMED_MS; performance.now() < end; await setTimeout(waits.length % 5)) {
    const start = performance.now()
    await Promise.all([say(players[waits.length % PLAYERS]), allHaveHeard()])
    waits.push(performance.now() - start)
  }

  const [orders, orderCpu] = players[0]?.order
    ? await load(
        (player, seat) => player.order?.(ORDERS[seat] ?? '').then(() => ordered++),
        () => ordered,
      )
    : [NaN, NaN]

  for (const client of clients) client.close()
  for (const server of servers) await server.stop()
  return { messages, messageCpu, messageLoad, spectatorWait, megabytes, latency: median(waits), orders, orderCpu }
}

/** Contenders take turns, so that a slow spell of the machine falls on all of them. Each figure is a median. */
async function compare(contenders: readonly Contender[], once: readonly Contender[] = []): Promise<Lookup> {
  const runs = new Map<Contender, Figures[]>()
  for (let round = 0; round < ROUNDS; round++)
    for (const contender of contenders) runs.set(contender, [...(runs.get(contender) ?? []), await measure(contender)])
  for (const contender of once) runs.set(contender, [await measure(contender)])

  const of: Lookup = (contender, key) => median(runs.get(contender)?.map((run) => run[key]) ?? [])
  const cells = (contender: Contender): string[] =>
    Object.entries(UNITS).map(([key, unit]) => {
      const figure = of(contender, key as keyof Figures)
      return Number.isNaN(figure) ? '' : show(figure, unit)
    })
  const head = [
    'Public messages',
    'CPU for each',
    'Load generator',
    'A spectator’s wait',
    'One at a time',
    'Private orders',
    'CPU for each',
    'Memory',
  ]
  printTable(
    [`Server, with ${show(STATE.length / 1000, ' KB')} of state`, ...head],
    [...runs.keys()].map((contender) => [contender.name, ...cells(contender)]),
  )
  return of
}

export async function traffic({ withPeers }: { withPeers: boolean }): Promise<TargetRow[]> {
  const media: Medium[] = [{ name: 'on disk', servers: 1, newDatabase: () => newFile() }]
  if (existsSync(TMPFS)) media.push({ name: 'on tmpfs', servers: 1, newDatabase: () => newFile(TMPFS) })
  const fields = media.map((medium) => [leyline(medium), floor(medium, 'grouped'), floor(medium, 'each')] as const)
  const of = await compare([...fields.flat(), ...(withPeers ? COLYSEUS : [])], withPeers ? [BOARDGAME] : [])
  const colyseus = COLYSEUS.reduce((best, next) => (of(next, 'messages') > of(best, 'messages') ? next : best))

  return fields.flatMap(([ours, grouped, each], index) => {
    const pair = (key: keyof Figures, other: Contender): [number, number] => [of(ours, key), of(other, key)]
    const where = media[index]?.name
    return [
      atLeast(`Public messages, ${where}`, pair('messages', grouped), '/s', 0.8, 'the floor'),
      atMost(`One message at a time, ${where}`, pair('latency', grouped), ' ms', 1.2, 'the floor'),
      atLeast(`Private orders, ${where}`, pair('orders', each), '/s', 1.5, 'a commit each'),
      ...(withPeers
        ? [
            atLeast(`Public messages, ${where}`, pair('messages', colyseus), '/s', 2, 'Colyseus at its best'),
            atMost(`Memory under load, ${where}`, pair('megabytes', colyseus), ' MB', 1.5, 'Colyseus'),
          ]
        : []),
    ]
  })
}

export async function trafficOnPostgres(): Promise<TargetRow[]> {
  if (!findPostgres()) throw new Error('This part needs PostgreSQL: apt-get install postgresql')
  const postgres = new Postgres()
  process.on('exit', () => postgres.dispose())
  const media = ['one server', 'two servers'].map((name, index): Medium => ({
    name,
    servers: index + 1,
    newDatabase: () => postgres.newDatabase(),
  }))
  const fields = media.map((medium) => [leyline(medium), floor(medium, 'grouped'), floor(medium, 'each')] as const)
  const of = await compare(fields.flat())
  return fields.flatMap(([ours, grouped, each], index) => {
    const pair = (key: keyof Figures, other: Contender): [number, number] => [of(ours, key), of(other, key)]
    const where = `on PostgreSQL, ${media[index]?.name}`
    return [
      atLeast(`Public messages ${where}`, pair('messages', grouped), '/s', 0.7, 'the floor'),
      atLeast(`Private orders ${where}`, pair('orders', grouped), '/s', 0.7, 'the floor'),
      atLeast(`Private orders ${where}`, pair('orders', each), '/s', 1.5, 'a commit each'),
    ]
  })
}
