import { statSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { gzipSync } from 'node:zlib'
import type { CampaignApi } from '@leyline/client'
import { openHistory } from '@leyline/history'
import type { SeenEvent } from '@leyline/protocol'
import { REFEREE } from '@leyline/rules/kernel'
import { NEW_GAME, replay } from '@leyline/turn'
import { atMost, durationOf, median, type TargetRow } from '../figures.ts'
import { Server } from '../server.ts'
import { apiOf } from '../worlds.ts'
import { continents, copyOf } from './world.ts'

const [JUMPS, ROUNDS] = [20, 3]

function heapMegabytes(): number {
  setFlagsFromString('--expose-gc')
  ;(runInNewContext('gc') as () => void)()
  return process.memoryUsage().heapUsed / 2 ** 20
}

async function* pagesOf(api: CampaignApi): AsyncGenerator<readonly SeenEvent[]> {
  for (let [after, more] = [0, true]; more;) {
    const page = await api.events(after)
    ;[after, more] = [after + page.events.length, page.more]
    yield page.events
  }
}

/** Fetches and folds a whole stream, and keeps only the last state. */
function fullReplay(api: CampaignApi): Promise<number> {
  return durationOf(async () => {
    let game = NEW_GAME
    for await (const events of pagesOf(api)) game = replay(events, game)
  })
}

/** Jumps about a history as a page does, to moments all over it. */
async function jumpAbout(api: CampaignApi): Promise<{ times: number[]; megabytes: number }> {
  const before = heapMegabytes()
  const { history, earlier } = await openHistory(api)
  const times: number[] = []
  let megabytes = heapMegabytes() - before
  for (let jump = 1; jump <= JUMPS; jump++) {
    const moment = Math.floor(((jump * Math.SQRT1_2) % 1) * history.start)
    times.push(await durationOf(() => earlier.fetch([moment, moment])))
    megabytes = Math.max(megabytes, heapMegabytes() - before)
  }
  return { times, megabytes }
}

/** Each figure is a median, so that neither the server's opening of the campaign nor one collection of garbage decides it. */
async function measure(api: CampaignApi): Promise<{ replayed: number; slowest: number; megabytes: number }> {
  const rounds: { replayed: number; times: number[]; megabytes: number }[] = []
  while (rounds.length < ROUNDS) rounds.push({ replayed: await fullReplay(api), ...(await jumpAbout(api)) })
  const jumps = Array.from({ length: JUMPS }, (_, jump) => median(rounds.map(({ times }) => times[jump] ?? NaN)))
  return {
    replayed: median(rounds.map(({ replayed }) => replayed)),
    slowest: Math.max(...jumps),
    megabytes: median(rounds.map(({ megabytes }) => megabytes)),
  }
}

/** The bytes of the events that count, from turn 10 on, as JSON and as pages are sent. */
async function weigh(api: CampaignApi, counts: (event: SeenEvent) => boolean = () => true): Promise<[number, number]> {
  let [json, sent, hasBegun] = [0, 0, false]
  for await (const events of pagesOf(api)) {
    const text = JSON.stringify(
      events.filter((event) => {
        hasBegun ||= event.type === 'phase-opened' && event.turn === 10 && event.phase === 'round-2'
        return hasBegun && counts(event)
      }),
    )
    ;[json, sent] = [json + Buffer.byteLength(text), sent + gzipSync(text, { level: 4 }).length]
  }
  return [json, sent]
}

export async function history(): Promise<TargetRow[]> {
  const [old, young] = await continents()
  const [server, youngServer] = [await Server.leyline(copyOf(old).db), await Server.leyline(copyOf(young).db)]
  const rows: TargetRow[] = []
  for (const [whose, seat] of [
    ['A player’s', old.people[0]],
    ['The referee’s', REFEREE],
  ]) {
    const [api, youngApi] = [apiOf(server, old, seat), apiOf(youngServer, young, seat)]
    const [late, early] = [await measure(api), await measure(youngApi)]
    rows.push(
      atMost(`${whose} slowest jump to a moment`, [late.slowest, late.replayed], ' ms', 0.05, 'a full replay'),
      atMost(`${whose} memory while jumping, at turn 100`, [late.megabytes, early.megabytes], ' MB', 1.5, 'turn 10'),
    )
  }

  const eachTurn = (...bytes: [number, number]): [number, number] =>
    bytes.map((total) => total / 1000 / (old.turn - young.turn)) as [number, number]
  const isBotsReadiness = (event: SeenEvent): boolean =>
    event.type === 'readiness-changed' && !old.people.includes(event.regent)
  const [[log], [readiness]] = [await weigh(apiOf(server, old)), await weigh(apiOf(server, old), isBotsReadiness)]
  const [json, sent] = await weigh(apiOf(server, old, old.people[0]))
  const growth = statSync(old.db).size - statSync(young.db).size
  const plain = 'its JSON with bots’ readiness'
  await Promise.all([server.stop(), youngServer.stop()])
  return [
    ...rows,
    atMost('The database’s growth in a turn', eachTurn(growth, log), ' KB', 0.5, 'its events’ JSON'),
    atMost('A player’s turn, as pages', eachTurn(sent, json + readiness), ' KB', 0.5, plain),
    atMost('A player’s turn, on a socket', eachTurn(json, json + readiness), ' KB', 0.5, plain),
  ]
}
