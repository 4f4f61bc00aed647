import { EDITIONS } from '@leyline/rules/editions'
import { describe, expect, test } from 'vitest'
import { exportCsv, generateWorld, importWorld, readScenario } from '../src/index.ts'
import { importing } from './importing.ts'

const LAND = 'Province,Level,Law\nAsh,3,DK (2)\n'
const regentIn = async (regents, choices = {}) =>
  (await importing({ 'p.csv': LAND, 'r.csv': regents }, choices)).scenario.regents.DK
const filesOf = (scenario) => exportCsv(scenario).map(({ name, content }) => ({ name, content: Buffer.from(content) }))

describe('a table of regents', () => {
  test.each([
    ['Id,Class\nDK,Fighter 7', { classes: { fighter: 7 }, caster: null }],
    ['Id,Class,Level\nDK,Cleric,5', { classes: { priest: 5 }, caster: { kind: 'divine', level: 5 } }],
    ['Id,Class\nDK,F7/W3', { classes: { fighter: 7, wizard: 3 }, caster: { kind: 'arcane', level: 3 } }],
    ['Id,Classes\nDK,"Thief 4, Bard 2"', { classes: { thief: 4, bard: 2 }, thief: true }],
    ['Id,Bloodline\nDK,"Wolf, major, 49"', { bloodline: 49, derivation: 'Wolf' }],
    ['Id,Skills,Warcraft\nDK,Knowledge (Arcana) 8,4', { skills: { arcana: 8, warcraft: 4 } }],
    [
      'Id;Court;Gold;Blood abilities\nDK;6;22,5;Courage, Iron will',
      { court: 6, gb: 22.5, abilities: ['Courage', 'Iron will'] },
    ],
    ['Id,Gold\nDK,2/3', { gb: 0.6667 }],
  ])('%j', async (table, regent) => {
    expect(await regentIn(table)).toMatchObject(regent)
  })
})

describe('warnings', () => {
  const warningsOf = async (regents, edition) =>
    (await importing({ 'p.csv': LAND, 'r.csv': regents }, { edition })).warnings.join(' ')

  test('a bloodline of 49 is doubted under 5e alone', async () => {
    const table = 'Id,Bloodline,Class,Lead\nDK,49,Fighter 2,5'
    expect(await warningsOf(table, '5e')).toContain('DK (49) looks like one of 2e or brcs. Under 5e, 49 adds 19')
    for (const edition of ['2e', 'brcs'])
      expect(await warningsOf(table, edition)).not.toMatch(/looks like|decides? regency|caps regency/)
  })

  test('what an edition goes by is asked for', async () => {
    expect(await warningsOf('Id,Gold\nDK,3', '2e')).toMatch(/caps regency.*guessed for DK \(fighter\)/)
    expect(await warningsOf('Id,Gold\nDK,3', 'brcs')).toMatch(/caps regency.*none are given for DK/)
  })
})

describe.each(EDITIONS.map(({ id }) => id))('under %s', (edition) => {
  const world = generateWorld({ seed: 'tables', provinces: 16, edition })

  test('a generated world raises no doubt, and its regents come back from tables', async () => {
    const { setup, warnings } = readScenario(world)
    expect(warnings).toEqual([])
    const { scenario } = await importWorld(filesOf(world), { edition })
    expect(readScenario(scenario).setup.regents).toEqual(setup.regents)
  })

  test('complete tables, laid over their own world, change nothing', async () => {
    const { scenario } = await importWorld(filesOf(world), { complete: true }, world)
    expect(readScenario(scenario).setup).toEqual(readScenario(world).setup)
  })
})

test('complete tables move a unit and drop a border and a holding, and know the homebrew', async () => {
  const world = {
    name: 'Three',
    homebrew: {
      terrains: { jungle: { maxLevel: 5 } },
      holdings: { manor: {} },
      units: { ogres: { muster: 1, pay: 1, strength: 1 } },
    },
    provinces: {
      Ash: { level: 3, terrain: 'jungle', borders: ['Elm', 'Yew'], holdings: { manor: { dk: 2 }, law: { dk: 1 } } },
      Elm: { level: 1 },
      Yew: { level: 1 },
    },
    regents: { dk: { units: [{ kind: 'ogres', in: 'Ash', name: 'The Maws' }] } },
  }
  const files = exportCsv(world).map(({ name, content }) => ({
    name,
    content: Buffer.from(content.replace('ogres,Ash', 'ogres,Elm').replace(/^Ash,(Yew|law).*\r\n/m, '')),
  }))
  const { scenario } = await importWorld(files, { complete: true }, world)
  expect(scenario.regents.dk.units).toMatchObject([{ kind: 'ogres', in: 'Elm', name: 'The Maws' }])
  expect(readScenario(scenario).setup.provinces[0]).toMatchObject({
    terrain: 'jungle',
    borders: ['Elm'],
    holdings: [{ type: 'manor', level: 2 }],
  })
})
