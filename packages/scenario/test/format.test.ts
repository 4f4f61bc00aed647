import { readFileSync } from 'node:fs'
import { format } from 'prettier'
import { describe, expect, test } from 'vitest'
import { mergeParts, parseScenarioText, readScenario, scenarioJsonSchema } from '../src/index.ts'

const base = {
  provinces: {
    Oakmere: {
      level: 4,
      magic: 1,
      ruler: 'elin',
      borders: ['Saltby'],
      holdings: { law: { elin: 3 }, source: { morwen: 1 } },
    },
    Saltby: { level: 2, sea: { Skerry: 30 } },
    Skerry: {},
  },
  regents: {
    elin: { wars: ['morwen'], units: [{ kind: 'pikes', in: 'Saltby' }] },
    morwen: { caster: { kind: 'arcane' } },
  },
}
const reading = (...parts) => readScenario(mergeParts([base, ...parts]))

describe('a scenario', () => {
  test('holds borders, crossings and wars for both sides, and fills in defaults', () => {
    const { setup, warnings } = reading()
    expect(warnings).toEqual([])
    expect(setup.start).toEqual({ turn: 1, phase: 'maintenance' })
    expect(setup.provinces).toMatchObject([
      {},
      { borders: ['Oakmere'] },
      { sea: [{ to: 'Saltby', miles: 30 }], terrain: 'plains' },
    ])
    expect(setup.regents).toMatchObject([{ units: [{ id: 'pikes-1', health: 4 }], raised: 1 }, { wars: ['elin'] }])
    expect(setup.domains[0]).toMatchObject({ rp: 7, gb: 10, court: 'modest' })
  })

  test('keeps figures that break the rules, with a warning', () => {
    const { setup, warnings } = reading({ provinces: { Oakmere: { level: 2 } } })
    expect(setup.provinces[0].holdings[0].level).toBe(3)
    expect(warnings).toEqual([expect.stringMatching(/^Oakmere/)])
  })

  test('takes any name', () => {
    const text =
      'provinces: { __proto__: { ruler: constructor, holdings: { law: { __proto__: 0 } } } }\nregents: { constructor: {}, __proto__: {} }'
    const { setup } = reading(parseScenarioText(text, 'odd.yaml'))
    expect(setup.provinces.at(-1)).toMatchObject({
      id: '__proto__',
      ruler: 'constructor',
      holdings: [{ regent: '__proto__' }],
    })
  })

  test.each([
    [{ provinces: { Saltby: { level: 'two' } } }, 'provinces › Saltby › level: '],
    [{ provinces: { Saltby: { levle: 2 } } }, /Saltby: .*"levle"/],
    [{ provinces: { Saltby: { borders: ['Oakmeer'] } } }, 'Saltby › borders: there is no province "Oakmeer"'],
    [{ provinces: { Saltby: { borders: ['Saltby'] } } }, 'its own neighbour'],
    [{ provinces: { Saltby: { ruler: 'toString' } } }, 'there is no regent "toString"'],
    [{ provinces: { Saltby: { holdings: { law: { elin: { level: -1 } } } } } }, 'law › elin › level: '],
    [{ provinces: { Skerry: { sea: { Saltby: 31 } } } }, 'another length'],
    [{ regents: { referee: {} } }, 'id cannot be'],
    [{ regents: { elin: { liege: 'morwen' }, morwen: { liege: 'elin' } } }, 'lieges run in a circle'],
    [{ regents: { morwen: { spells: ['fireball'] } } }, 'there is no spell "fireball"'],
    [{ regents: { morwen: { lines: { 7: { path: ['Oakmere', 'Saltby'] } } } } }, 'plain number'],
    [{ regents: { morwen: { lines: { a: { path: ['Oakmere'] } } } } }, 'lines › a › path: '],
    [{ regents: { morwen: { lines: { a: { path: ['Oakmere', 'Saltby', 'Oakmere'] } } } } }, 'twice'],
    [
      { regents: { morwen: { lines: { tap: { line: 'main', at: 'Saltby' } } } } },
      'no other line with a path called "main"',
    ],
    [{ ruleset: { court: { modest: -1 } } }, 'ruleset › court › modest'],
    [{ options: { review: true, referee: 'none' } }, 'nobody to review it'],
    [{ options: { spectatorDelay: '1h' }, spectatorDelay: '2h' }, 'another delay'],
  ])('names the place of a fault: %j', (part, message) => {
    expect(() => reading(part)).toThrow(message)
  })

  test('is refused past 20,000 provinces', () => {
    const provinces = Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [`P${index}`, {}]))
    expect(() => readScenario({ provinces, regents: {} })).toThrow('limit of 20,000')
  })
})

test('parts merge by map, lists replace, and null takes away', () => {
  expect(mergeParts([{ a: { b: 1, c: [1, 2], d: 4 } }, { a: { c: [3], d: null } }])).toEqual({ a: { b: 1, c: [3] } })
})

describe('a scenario’s text', () => {
  test('may have a byte order mark, and YAML merge keys', () => {
    expect(parseScenarioText('\uFEFF{"a": 1}', 'w.json')).toEqual({ a: 1 })
    expect(parseScenarioText('a: &a { x: no }\r\nb: { <<: *a, y: 2 }', 'w.yaml')).toMatchObject({
      b: { x: 'no', y: 2 },
    })
  })

  const doubling = Array.from({ length: 28 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')
  test.each([
    ['w.yaml', 'a: 1\na: 2', /w\.yaml is not valid YAML: duplicated.*\(2:/],
    ['w.json', '{"a": ', 'w.json is not valid JSON'],
    ['w.json', ' ', 'w.json is empty'],
    ['w.json', '['.repeat(99) + ']'.repeat(99), 'nests more than'],
    ['w.yaml', `a0: &a0 x\n${doubling}`, 'aliases'],
  ])('is refused with its cause (%#)', (name, text, message) => {
    expect(() => parseScenarioText(text, name)).toThrow(message)
  })
})

test('the published JSON Schema is current (`vitest run -u` rewrites it)', async () => {
  const schema = scenarioJsonSchema()
  expect(schema.properties.provinces.additionalProperties.properties.terrain.examples).toContain('moor')
  await expect(await format(JSON.stringify(schema), { parser: 'json', printWidth: 120 })).toMatchFileSnapshot(
    '../scenario.schema.json',
  )
})

test('the example in the manual is a sound scenario', () => {
  const manual = readFileSync(new URL('../../../docs/scenarios.md', import.meta.url), 'utf8')
  const { setup, warnings } = readScenario(parseScenarioText(/```yaml\n(.*?)```/s.exec(manual)[1], 'example.yaml'))
  expect(setup.provinces).toHaveLength(4)
  expect(warnings).toEqual([])
})
