import fc from 'fast-check'
import { expect, test } from 'vitest'
import { exportCsv, exportXlsx, importWorld, leftOutOfTables, readScenario } from '../src/index.ts'

const NAMES = [
  'Mór',
  'Mor',
  'MOR',
  'Ash, Upper',
  'Elm; Lower',
  '=Yew',
  'None',
  'Eastmark total',
  'Fen (1/2)',
  '#N/A',
  '12',
  'A/B',
  "'Oak",
]
const some = (values) => fc.constantFrom(...values)
const maybe = (fields) => fc.record(fields, { requiredKeys: [] })
const figure = fc.integer({ min: 1, max: 5 })
const until = fc.record({ turn: fc.integer({ min: 9, max: 12 }), phase: some(['round-1', 'dissipation']) })
const prose = some(['A *quiet* place.\n\n- Wool,  and "salt"', '=1+1', 'None', '- one'])
const words = { description: prose, notes: prose }
const names = (maxLength, minLength = 0) => fc.uniqueArray(some(NAMES), { minLength, maxLength })

const worlds = fc.tuple(names(6, 3), names(3, 2), some(['5e', '2e', 'brcs'])).chain(([lands, lords, edition]) => {
  const [land, lord] = [some(lands), some(lords)]
  const holding = fc.record(
    { level: figure, contested: fc.boolean(), fortified: figure, name: some(NAMES), ...words },
    { requiredKeys: ['level'] },
  )
  const province = (index) =>
    maybe({
      ...{
        level: figure,
        magic: figure,
        castle: figure,
        name: some(NAMES),
        realm: some(NAMES.filter((name) => name !== 'MOR')),
        ...words,
      },
      ...{ ruler: lord, occupier: lord, besieger: lord, road: fc.boolean(), terrain: some(['moor', 'ancient-forest']) },
      attitudes: fc.dictionary(lord, some(['friendly', 'hostile']), { maxKeys: 2 }),
      holdings: fc.dictionary(some(['law', 'source']), fc.dictionary(lord, holding, { maxKeys: 2 }), { maxKeys: 2 }),
      enchantments: fc.array(fc.record({ spell: fc.constant('warding'), rp: figure, until }), { maxLength: 1 }),
    }).map((fields) => ({ ...fields, borders: lands.slice(index + 1, index + 2) }))
  const unit = fc.record(
    { kind: some(['pikes', 'archers']), in: land, blessed: fc.boolean(), until, name: some(NAMES) },
    { requiredKeys: ['kind', 'in'] },
  )
  const regent = (id) =>
    maybe({
      ...{
        name: some(NAMES),
        dead: fc.boolean(),
        bot: some(['builder']),
        gb: some([0, 22.5, 1200]),
        rp: figure,
        ...words,
      },
      ...{
        lieutenants: names(2),
        items: names(2),
        units: fc.array(unit, { maxLength: 3 }),
        domain: maybe({ name: some(NAMES), ...words }),
      },
      wars: fc.subarray(lords.filter((other) => other !== id)),
      taxes: fc.record({ everywhere: some(['light']), except: fc.dictionary(land, some(['severe']), { maxKeys: 2 }) }),
      claims: fc.boolean(),
      ancientLines: fc.subarray(['Old way']),
      sightings: fc.subarray([lands.slice(0, 2)]),
      lines: maybe({
        way: maybe({ origin: fc.constant(lands[2]), deactivatedUntil: until }).map((line) => ({
          path: lands.slice(0, 3),
          ...line,
        })),
      }),
    })
  return fc.record({
    name: some(NAMES),
    edition: fc.constant(edition),
    start: fc.record({ turn: figure, phase: some(['maintenance', 'round-2']) }),
    provinces: fc.record(Object.fromEntries(lands.map((id, index) => [id, province(index)]))),
    regents: fc.record(Object.fromEntries(lords.map((id) => [id, regent(id)]))),
    ancientLines: fc.constant({ 'Old way': { path: lands.slice(0, 2) } }),
  })
})

test.each([
  ['CSV', exportCsv, 150],
  ['XLSX', async (world) => [{ name: 'w.xlsx', content: await exportXlsx(world) }], 30],
])('all that tables can hold comes back from %s', async (_, exported, numRuns) => {
  await fc.assert(
    fc.asyncProperty(worlds, async (made) => {
      const world = JSON.parse(JSON.stringify(made))
      const { scenario } = await importWorld(await exported(world))
      expect(leftOutOfTables(world)).toEqual([])
      expect(readScenario(scenario).setup).toEqual(readScenario(world).setup)
    }),
    { seed: 15, numRuns },
  )
})

test('the tables say what they leave out', async () => {
  const world = {
    ruleset: { court: { fine: 6 } },
    provinces: {
      Ash: {
        shape: [
          [
            [0, 0],
            [9, 0],
            [0, 9],
          ],
        ],
      },
    },
    regents: {},
  }
  const { warnings } = await importWorld(exportCsv(world))
  expect(warnings).toContain('These tables were exported without the map’s outlines and house rules.')
})
