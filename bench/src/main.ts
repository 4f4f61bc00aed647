import { availableParallelism, cpus, loadavg } from 'node:os'
import { ageing } from './ageing.ts'
import { printTable, show, type TargetRow } from './figures.ts'
import { idling } from './idling.ts'
import { resolving } from './resolving.ts'
import { traffic } from './traffic.ts'

const PARTS = new Map<string, () => TargetRow[] | Promise<TargetRow[]>>([
  ['resolving', resolving],
  ['ageing', ageing],
  ['idling', idling],
  ['traffic', () => traffic({ withPeers: true })],
  ['floors', () => traffic({ withPeers: false })],
])
const LONGEST_RUN_MS = 30 * 60_000

setTimeout(() => {
  throw new Error('The benchmark did not finish in time')
}, LONGEST_RUN_MS).unref()

const asked = process.argv.slice(2)
console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`)
for (const name of asked.length > 0 ? asked : ['resolving', 'ageing', 'idling', 'traffic']) {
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
