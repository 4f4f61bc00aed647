import { pairs, range } from 'd3-array'
import {
  exportCsv,
  exportXlsx,
  generateWorld,
  importWorld,
  parseScenarioText,
  readScenario,
  scenarioText,
  type Scenario,
} from '../src/index.ts'

const [SMALL, LARGE] = [1000, 10_000]

const STEPS_TO_AN_EDGE = 3

/** A drawing has far more points than a generated world: each edge is cut into steps. */
function traced({ provinces }: Scenario): [name: string, ring: number[][]][] {
  return Object.entries(provinces).map(([name, { shape }]) => {
    const [corners = []] = shape ?? []
    const ring = pairs([...corners, ...corners.slice(0, 1)]).flatMap(([[ax, ay], [bx, by]]) =>
      range(0, 1, 1 / STEPS_TO_AN_EDGE).map((share) =>
        [ax + (bx - ax) * share, ay + (by - ay) * share].map((along) => Number(along.toFixed(3))),
      ),
    )
    return [name, ring]
  })
}

/** As Illustrator writes it: a symbol for each province, placed by a `use` that flips it. */
function svgOf(world: Scenario): string {
  const parts = traced(world).map(([name, ring], index) => {
    const points = ring.map(([x, y = 0]) => `${x},${-y}`).join(' ')
    return `<symbol id="s${index}"><polygon points="${points}"/></symbol><use data-name="${name}" href="#s${index}" transform="scale(1 -1)"/>`
  })
  return `<svg><g id="Provinces">${parts.join('\n')}</g></svg>`
}

function geoJsonOf(world: Scenario): string {
  const features = traced(world).map(([name, ring]) => ({
    type: 'Feature',
    properties: { name },
    geometry: { type: 'Polygon', coordinates: [ring] },
  }))
  return JSON.stringify({ type: 'FeatureCollection', features })
}

/** Milliseconds of processor time for each job, which other work on the machine disturbs less than the clock. */
async function measure(provinces: number): Promise<Map<string, number>> {
  const times = new Map<string, number>()
  const timed = async <T>(job: string, run: () => T): Promise<Awaited<T>> => {
    const before = process.cpuUsage()
    const result = await run()
    const { user, system } = process.cpuUsage(before)
    times.set(job, Math.round((user + system) / 1000))
    return result
  }
  const world = await timed('generate', () => generateWorld({ seed: 'bench', provinces }))
  const csv = await timed('export CSV', () => exportCsv(world))
  const xlsx = await timed('export XLSX', () => exportXlsx(world))
  const [map, drawing, json] = [geoJsonOf(world), svgOf(world), scenarioText(world, 'json')]
  await timed('import CSV', () => importWorld(csv))
  await timed('import XLSX', () => importWorld([{ name: 'world.xlsx', content: xlsx }]))
  await timed('import GeoJSON', () => importWorld([{ name: 'world.geojson', content: map }]))
  await timed('import SVG', () => importWorld([{ name: 'world.svg', content: drawing }]))
  await timed('read scenario', () => readScenario(parseScenarioText(json, 'world.json')))
  return times
}

// The peak never falls, so it is read before any other job has run.
await importWorld([{ name: 'world.svg', content: svgOf(generateWorld({ seed: 'bench', provinces: SMALL })) }])
console.log(`A drawn continent peaks at ${Math.round(process.resourceUsage().maxRSS / 1024)} MB.`)

// The first run only warms the compiler.
await measure(SMALL)
const [small, large] = [await measure(SMALL), await measure(LARGE)]
const rows = [...small].map(([job, few]) => {
  const many = large.get(job) ?? NaN
  return [job, { '1,000 provinces': few, '10,000 provinces': many, ratio: Number((many / few).toFixed(1)) }]
})
console.table(Object.fromEntries(rows))
