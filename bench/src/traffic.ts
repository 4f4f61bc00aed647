import { setTimeout } from 'node:timers/promises'
import {
  BOARDGAME,
  COLYSEUS,
  COMMIT_EACH,
  FLOOR,
  LEYLINE,
  ORDERS,
  PLAYERS,
  SPECTATORS,
  STATE,
  type Client,
  type Contender,
} from './contenders.ts'
import { atLeast, atMost, median, printTable, show, type TargetRow } from './figures.ts'

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5)
const [WARM_MS, TIMED_MS] = [1500, 3000]
const SOCKETS = PLAYERS + SPECTATORS
const TEXT = 'Let it be known in every province that the roads of the realm are open again'

type Figures = Record<'messages' | 'messageCpu' | 'megabytes' | 'latency' | 'orders' | 'orderCpu', number>

async function measure(contender: Contender): Promise<Figures> {
  const { server, join } = await contender.start()
  let [said, heard, ordered] = [0, 0, 0]
  let whenAllHaveHeard: (() => void) | undefined
  const hear = (): void => void (++heard === said * SOCKETS && whenAllHaveHeard?.())
  const allHaveHeard = (): Promise<void> =>
    new Promise((resolve) => (heard === said * SOCKETS ? resolve() : (whenAllHaveHeard = resolve)))
  const clients: Client[] = []
  while (clients.length < SOCKETS) clients.push(await join(clients.length < PLAYERS ? clients.length : undefined, hear))
  const players = clients.slice(0, PLAYERS)
  const say = (player?: Client): Promise<void> | undefined => player?.say(`${TEXT} (${++said})`)

  /** Every player keeps one command in flight. The clock stops when all that was sent has arrived everywhere. */
  async function load(send: (player: Client, seat: number) => unknown, count: () => number): Promise<[number, number]> {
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
    const [before, start, first] = [await server.usage(), performance.now(), count()]
    await run(TIMED_MS)
    const [seconds, done] = [(performance.now() - start) / 1000, count() - first]
    return [done / seconds, (((await server.usage()).cpuMs - before.cpuMs) * 1000) / done]
  }

  const [messages, messageCpu] = await load(say, () => said)
  const { megabytes } = await server.usage()

  const waits: number[] = []
  for (const end = performance.now() + TIMED_MS; performance.now() < end; await setTimeout(waits.length % 5)) {
    const start = performance.now()
    await Promise.all([say(players[waits.length % PLAYERS]), allHaveHeard()])
    waits.push(performance.now() - start)
  }

  const [orders, orderCpu] = players[0]?.order
    ? await load(
        (player, seat) => player.order?.(ORDERS[seat] ?? {}).then(() => ordered++),
        () => ordered,
      )
    : [NaN, NaN]

  for (const client of clients) client.close()
  await server.stop()
  return { messages, messageCpu, megabytes, latency: median(waits), orders, orderCpu }
}

/** Contenders take turns, so that a slow spell of the machine falls on all of them. Each figure is a median. */
export async function traffic({ withPeers }: { withPeers: boolean }): Promise<TargetRow[]> {
  const contenders = [LEYLINE, FLOOR, COMMIT_EACH, ...(withPeers ? COLYSEUS : [])]
  const runs = new Map<Contender, Figures[]>()
  for (let round = 0; round < ROUNDS; round++)
    for (const contender of contenders) runs.set(contender, [...(runs.get(contender) ?? []), await measure(contender)])
  if (withPeers) runs.set(BOARDGAME, [await measure(BOARDGAME)])

  const of = (contender: Contender, key: keyof Figures): number =>
    median(runs.get(contender)?.map((run) => run[key]) ?? [])
  const units = { messages: '/s', messageCpu: ' µs', latency: ' ms', orders: '/s', orderCpu: ' µs', megabytes: ' MB' }
  const cells = (contender: Contender): string[] =>
    Object.entries(units).map(([key, unit]) => {
      const figure = of(contender, key as keyof Figures)
      return Number.isNaN(figure) ? '' : show(figure, unit)
    })
  printTable(
    [
      `Server, with ${show(STATE.length / 1000, ' KB')} of state`,
      'Public messages',
      'CPU for each',
      'One at a time',
      'Private orders',
      'CPU for each',
      'Memory',
    ],
    [...runs.keys()].map((contender) => [contender.name, ...cells(contender)]),
  )

  const pair = (key: keyof Figures, other: Contender): [number, number] => [of(LEYLINE, key), of(other, key)]
  const colyseus = COLYSEUS.reduce((best, next) => (of(next, 'messages') > of(best, 'messages') ? next : best))
  return [
    atLeast('Public messages', pair('messages', FLOOR), '/s', 0.7, 'the floor'),
    ...(withPeers ? [atLeast('Public messages', pair('messages', colyseus), '/s', 1, 'Colyseus at its best')] : []),
    atMost('One message at a time', pair('latency', FLOOR), ' ms', 1.25, 'the floor'),
    atLeast('Private orders', pair('orders', COMMIT_EACH), '/s', 1, 'a commit each'),
    ...(withPeers ? [atMost('Memory under load', pair('megabytes', colyseus), ' MB', 1.5, 'Colyseus')] : []),
  ]
}
