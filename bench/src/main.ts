import { availableParallelism, cpus, loadavg } from 'node:os'
import { ageing } from './ageing.ts'
import { history } from './continent/history.ts'
import { neighbours } from './continent/neighbours.ts'
import { opening } from './continent/opening.ts'
import { upkeep } from './continent/upkeep.ts'
import { printTable, show, type TargetRow } from './figures.ts'
import { idling } from './idling.ts'
import { resolving } from './resolving.ts'
import { traffic, trafficOnPostgres } from './traffic.ts'

const PARTS = new Map<string, () => TargetRow[] | Promise<TargetRow[]>>([
  ['resolving', resolving],
  ['ageing', ageing],
  ['idling', idling],
  ['traffic', () => traffic({ withPeers: true })],
  ['floors', () => traffic({ withPeers: false })],
  ['postgres', trafficOnPostgres],
  ['opening', opening],
  ['history', history],
  ['upkeep', upkeep],
  ['neighbours', neighbours],
])
const LONGEST_RUN_MS = 90 * 60_000

setTimeout(() => {
  throw new Error('The benchmark did not finish in time')
}, LONGEST_RUN_MS).unref()

const asked = process.argv.slice(2)
console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`)
for (const name of asked.length > 0 ? asked : [...PARTS.keys()].filter((each) => each !== 'floors')) {
  const part = PARTS.get(name)
  if (!part) throw new Error(`A part is one of: ${[...PARTS.keys()].join(', ')}`)
  console.log(`\nMeasuring ${name}, at a load average of ${show(loadavg()[0] ?? 0)}`)
  const rows = await part()
  printTable(
    ['Work', 'Measured', 'Target', 'Met'],
    rows.map(({ work, measured, target, met }) => [work, measured, target, met ? 'yes' : '**no**']),
  )
}
// The peers' clients keep timers running.
process.exit()
