import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { decideFor } from '@leyline/bots'
import type { Setup } from '@leyline/campaign'
import type { Frame } from '@leyline/protocol'
import { REFEREE, SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { Sight } from '@leyline/rules/world'
import { NEW_GAME, openStep, replay, type Game } from '@leyline/turn'
import { WebSocket } from 'ws'
import { newFile, Server } from '../server.ts'
import { apiOf, foundIn, worldOf, type StoredCampaign } from '../worlds.ts'

const [PROVINCES, REALMS, PEOPLE] = [938, 158, 20]
const LETTER =
  'The roads of the realm are open again, and our envoys will wait upon you before the season turns. '.repeat(4)

/** The continent in a file of its own, with the second round of some turn open. */
export interface Continent extends StoredCampaign {
  readonly db: string
  readonly turn: number
  readonly people: readonly Viewer[]
}

export type Ages = readonly [old: Continent, young: Continent]

function continentSetup(): Setup {
  const setup = worldOf(PROVINCES, 'builder', REALMS)
  return {
    ...setup,
    regents: setup.regents.map((regent, index) => (index < PEOPLE ? { ...regent, bot: null } : regent)),
  }
}

export function socketTo(server: Server, campaign: StoredCampaign, seat: Viewer, after = 0): WebSocket {
  const { url, headers } = apiOf(server, campaign, seat).liveAddress(after)
  return new WebSocket(url, { headers })
}

/** The server's bots play their seats. The people's orders are a bot's too, and each writes a letter every turn. */
async function playTo(turn: number, { db, people, ...campaign }: Continent): Promise<void> {
  const server = await Server.leyline(db)
  let game: Game = NEW_GAME
  let isBehind = true
  const socket = socketTo(server, campaign, REFEREE).on('message', (data) => {
    const frame = JSON.parse(String(data)) as Frame
    if (!('events' in frame)) throw new Error(`The server said ${String(data)}`)
    ;[game, isBehind] = [replay(frame.events, game), frame.more]
  })
  for (;;) {
    while (isBehind || game.state.waiting.some((seat) => !people.includes(seat))) await setTimeout(10)
    const [{ state, position }, step] = [game, openStep(game)]
    if (!step || (step.turn === turn && step.phase === 'round-2')) break
    for (const [index, seat] of people.entries()) {
      if (!state.waiting.has(seat)) continue
      const api = apiOf(server, campaign, seat)
      if (step.phase === 'round-1') await api.command({ type: 'say', to: [people.at(index - 1) ?? seat], text: LETTER })
      await api.command(decideFor(new Sight(state, seat), 'builder', step))
    }
    while (game.position === position) await setTimeout(10)
    if (step.phase === 'maintenance' && step.turn % 10 === 0) console.log(`The continent is in turn ${step.turn}`)
  }
  socket.terminate()
  for (const seat of people) await apiOf(server, campaign, seat).describe()
  // Play without a pause leaves the checkpoints behind. Asking for an outline waits for them.
  for (const seat of [REFEREE, SPECTATOR, ...people]) await apiOf(server, campaign, seat).outline()
  await server.stop('SIGTERM')
}

/** One campaign at two ages. With BENCH_KEEP set to a folder, they are played once and kept there. */
async function continentAt(young: number, old: number): Promise<Ages> {
  const folder = process.env.BENCH_KEEP ?? newFile()
  const [record, setup] = [join(folder, 'continent.json'), continentSetup()]
  const fileFor = (turn: number): string => join(folder, `continent-${turn}.db`)
  mkdirSync(folder, { recursive: true })
  if (!existsSync(record)) {
    const [{ id, tokens }] = await foundIn(fileFor(young), setup)
    writeFileSync(record, JSON.stringify({ id, tokens: [...tokens], reached: 0 }))
  }
  const kept = JSON.parse(readFileSync(record, 'utf8')) as { id: string; tokens: [Viewer, string][]; reached: number }
  const people = setup.regents.slice(0, PEOPLE).map(({ id }) => id)
  const at = (turn: number): Continent => ({
    id: kept.id,
    tokens: new Map(kept.tokens),
    db: fileFor(turn),
    turn,
    people,
  })
  for (const turn of [young, old].filter((each) => each > kept.reached)) {
    if (turn === old) copyFileSync(fileFor(young), fileFor(old))
    await playTo(turn, at(turn))
    writeFileSync(record, JSON.stringify({ ...kept, reached: turn }))
  }
  console.log(`The continent has ${setup.provinces.length} provinces and ${setup.regents.length} regents`)
  return [at(old), at(young)]
}

let played: Promise<Ages> | undefined

export function continents(): Promise<Ages> {
  return (played ??= continentAt(10, 100))
}

/** For a measurement that changes it. It is flushed now, or the server's first checkpoint would wait for all of it. */
export function copyOf(continent: Continent): Continent {
  const db = newFile()
  writeFileSync(db, readFileSync(continent.db), { flush: true })
  return { ...continent, db }
}
