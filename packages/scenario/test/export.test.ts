import { keyedDice } from '@leyline/rules/dice'
import { maySee } from '@leyline/rules/kernel'
import { found, replay } from '@leyline/turn'
import { csvParseRows } from 'd3-dsv'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import {
  exportCsv,
  exportXlsx,
  generateWorld,
  importWorld,
  parseScenarioText,
  readScenario,
  scenarioOf,
  scenarioText,
} from '../src/index.ts'

const awkward = {
  name: 'Awkward',
  options: { sources: 'hidden' },
  ruleset: { court: { fine: 6 } },
  provinces: {
    '=1+1': {
      level: 4,
      magic: 2,
      realm: 'None',
      ruler: '@duke',
      borders: ['Ash, Upper', 'Total'],
      at: [1.125, -2],
      castle: 2,
      road: true,
      holdings: { law: { '@duke': { level: 2, contested: true, fortified: 1 } } },
    },
    'Ash, Upper': {
      level: 2,
      magic: 5,
      terrain: 'ancient-forest',
      loyalty: 'poor',
      occupier: '@duke',
      sea: { "'-Isle (1/2)": 1200 },
      holdings: { source: { CA: 3, Ca: 0 } },
    },
    Total: { level: 1, realm: 'Law', holdings: { guild: { 0: 1 } }, routes: [{ regent: '0', to: '=1+1' }] },
    "'-Isle (1/2)": { magic: 7 },
  },
  regents: {
    0: { name: 'CA', liege: '@duke', thief: true, bloodline: 0 },
    '@duke': {
      name: '+Duke "Bold"; the first',
      colour: '#102030',
      rp: -4,
      gb: 1200,
      coin: 7,
      heir: 'CA',
      units: [{ kind: 'pikes', in: 'Total', health: 2 }],
    },
    CA: {
      elf: true,
      gb: 777,
      caster: { kind: 'arcane', level: 7 },
      spells: ['scry', 'alchemy'],
      lines: {
        '-way': { path: ['Ash, Upper', '=1+1', 'Total'], stops: ['=1+1'] },
        tap: { line: '-way', at: '=1+1', active: false },
      },
    },
    Ca: {},
  },
}

function figuresOf(scenario) {
  const { provinces, regents, domains } = readScenario(scenario).setup
  return { provinces: provinces.map((province) => ({ ...province, shape: null })), regents, domains }
}

describe.each([awkward, generateWorld({ seed: 'export', provinces: 30 })])('the tables of $name', (scenario) => {
  test('import back from CSV, with nothing left out', async () => {
    const { scenario: back, unknownColumns, unmatchedNames } = await importWorld(exportCsv(scenario))
    expect(figuresOf(back)).toEqual(figuresOf(scenario))
    expect([...unknownColumns, ...unmatchedNames]).toEqual([])
  })

  test('import back from XLSX', async () => {
    const { scenario: back } = await importWorld([{ name: 'w.xlsx', content: await exportXlsx(scenario) }])
    expect(figuresOf(back)).toEqual(figuresOf(scenario))
  })

  test.each(['yaml', 'json'])('read back from %s', (syntax) => {
    expect(parseScenarioText(scenarioText(scenario, syntax), `w.${syntax}`)).toEqual(scenario)
  })
})

test('no exported cell is a formula', async () => {
  const cells = exportCsv(awkward).flatMap(({ content }) => csvParseRows(content).flat())
  expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual(['-2', '-4'])
  const xml = Object.values(unzipSync(await exportXlsx(awkward))).map((part) => strFromU8(part))
  expect(xml.join()).not.toMatch(/<f[ >]/)
})

describe('a campaign as a scenario', () => {
  const { setup } = readScenario({
    ...awkward,
    clock: { misses: 5 },
    spectatorDelay: '1h',
    start: { turn: 3, phase: 'round-2' },
    ancientLines: { old: { path: ["'-Isle (1/2)", 'Ash, Upper'] } },
  })
  const { entries } = found(setup, keyedDice('secret'))
  const seenBy = (viewer) =>
    scenarioOf(
      replay(entries.filter(({ audience }) => maySee(viewer, audience)).map(({ event }) => event)).state,
      viewer,
    )

  test('is whole for the referee', () => {
    expect(readScenario(seenBy('referee')).setup).toEqual(setup)
    expect(seenBy('referee').ruleset).toEqual(awkward.ruleset)
  })

  test.each(['@duke', 'spectator'])('keeps the secrets of others from %s, and is still sound', (viewer) => {
    const scenario = seenBy(viewer)
    expect(JSON.stringify(scenario)).not.toMatch(/777|-way|scry|"source"|"old"/)
    expect(readScenario(scenario).setup.provinces).toHaveLength(4)
  })
})
