import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { alternate, atMost, durationOf, timeOf, type TargetRow } from '../figures.ts'
import { Server } from '../server.ts'
import { apiOf } from '../worlds.ts'
import { continents, copyOf, type Continent } from './world.ts'

const REPEATS = 3

async function timeToRewind(continent: Continent): Promise<number> {
  const { db, turn } = copyOf(continent)
  const server = await Server.leyline(db)
  const api = apiOf(server, continent)
  await api.command({ type: 'say', to: 'all', text: 'A moment, please' })
  const time = await durationOf(() => api.command({ type: 'rewind', turn: turn - 1, phase: 'round-2' }))
  await server.stop()
  rmSync(db)
  return time
}

/** In microseconds for each event. */
function timeToVerify({ id, db }: Continent): number {
  let report = ''
  const time = timeOf(
    () => (report = execFileSync('node', ['dist/leyline.mjs', 'verify', id, '--db', db], { encoding: 'utf8' })),
  )
  return (time * 1000) / Number(/events (\d+)/.exec(report)?.[1])
}

export async function upkeep(): Promise<TargetRow[]> {
  const [old, young] = await continents()
  const rewinds = await alternate([old, young], REPEATS, timeToRewind)
  return [
    atMost('A rewind of one turn, at turn 100', rewinds(Number), ' ms', 1.5, 'turn 10'),
    atMost('`verify` at turn 100, for each event', [timeToVerify(old), timeToVerify(young)], ' µs', 1.2, 'turn 10'),
  ]
}
