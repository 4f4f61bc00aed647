import { tell } from '@leyline/campaign'
import { group } from 'd3-array'
import { expect, test, vi } from 'vitest'
import { keyOf } from '../src/import/names.ts'
import { exportCsv, readScenario, scenarioOf } from '../src/index.ts'
import { HEADINGS } from '../src/tables/columns.ts'
import { importing } from './importing.ts'
import { HILLS, seated } from './seated.ts'

// Provinces get one more attribute of each kind, with the defaults that none of the game's own has.
vi.mock('../../rules/src/world/attributes/province.ts', async (original) => {
  const { attribute } = await import('../../rules/src/world/attributes/kinds.ts')
  const declared = await original()
  const PROVINCE_ATTRIBUTES = {
    ...declared.PROVINCE_ATTRIBUTES,
    altitude: attribute.number({ label: 'Altitude', least: -5, most: 5, default: 1 }),
    charted: attribute.flag({ label: 'Charted', default: true }),
    crop: attribute.choice({ label: 'Crop', choices: ['none', 'wild-rice'], default: null }),
    saying: attribute.text({ label: 'Saying' }),
    tint: attribute.colour({ label: 'Tint' }),
    warden: attribute.regent({ label: 'Warden' }),
  }
  return { ...declared, PROVINCE_ATTRIBUTES }
})

const DEFAULTS = { altitude: 1, charted: true, crop: null, saying: null, tint: null, warden: null }
const ASH = { altitude: 0, charted: false, crop: 'wild-rice', saying: '=Ever green', tint: '#00aa55', warden: 'cat' }
const BIRCH = { altitude: -5, crop: 'none' }

function hillsWith(ash, birch = {}) {
  const { Ash, Birch } = HILLS.provinces
  return { ...HILLS, provinces: { ...HILLS.provinces, Ash: { ...Ash, ...ash }, Birch: { ...Birch, ...birch } } }
}

function rule(game, change) {
  const [before, seen] = [game.known('spectator'), game.stream('spectator').length]
  const answer = game.send('referee', { type: 'ruling', ruling: { do: 'set-province', in: 'Ash', ...change } })
  const [event] = game.stream('spectator').slice(seen)
  return event ? tell(event, before).text : answer.message
}

test('no heading means two things', () => {
  const meanings = group(HEADINGS, ([, heading]) => keyOf(heading))
  expect([...meanings.values()].filter((same) => new Set(same.map(([field]) => field)).size > 1)).toEqual([])
})

test('every kind of attribute comes back from an exported scenario and from exported tables', async () => {
  const exported = scenarioOf(seated(hillsWith(ASH, BIRCH)).known('referee'), 'referee')
  const tables = Object.fromEntries(exportCsv(exported).map(({ name, content }) => [name, content]))
  for (const scenario of [exported, (await importing(tables)).scenario])
    expect(readScenario(scenario).setup.provinces).toMatchObject([ASH, { ...DEFAULTS, ...BIRCH }, DEFAULTS, DEFAULTS])
})

test.each([
  [{ altitude: 6 }, 'Ash › altitude'],
  [{ charted: null }, 'Ash › charted'],
  [{ crop: 'oats' }, 'Ash › crop'],
  [{ saying: '' }, 'Ash › saying'],
  [{ tint: 'green' }, 'Write a colour as #rrggbb'],
  [{ warden: 'dog' }, 'Ash › warden: there is no regent "dog"'],
])('a scenario with %o is refused', (ash, problem) => {
  expect(() => readScenario(hillsWith(ash))).toThrow(problem)
})

test('a table says which cell it could not read', async () => {
  const { warnings } = await importing({ 'a.csv': 'Province,Level,Crop\nAsh,1,Oats' })
  expect(warnings).toContain('a.csv, row 2: "Oats" is not a known crop, and was left out.')
  await expect(importing({ 'a.csv': 'Province,Level,Altitude\nAsh,1,9' })).rejects.toThrow(
    'a.csv, row 2: "9" under Altitude is not a whole number from -5 to 5.',
  )
})

test.each([
  [{ altitude: 3 }, 'now has an altitude of 3'],
  [{ charted: true }, 'gains the trait “Charted”'],
  [{ crop: 'none' }, 'now has the crop “none”'],
  [{ saying: null }, 'no longer has a saying'],
  [{ tint: '#112233' }, 'now has the tint “#112233”'],
  [{ warden: 'bob' }, 'now has Bob as warden'],
  [{ warden: null, level: 5 }, 'grows to level 5 and no longer has a warden'],
])('the ruling %o is made and told', (change, phrase) => {
  const game = seated(hillsWith(ASH))
  expect(rule(game, change)).toBe(`Ash ${phrase} (by the referee’s ruling).`)
  expect(game.known('ann').provinces.get('Ash')).toMatchObject({ ...ASH, ...change })
})

test.each([
  [{ altitude: -6 }, 'Altitude (altitude)'],
  [{ level: 31 }, 'Level (level)'],
  [{ charted: null }, 'Charted (charted)'],
  [{ warden: 'dog' }, 'There is no regent called dog.'],
  [{ occupier: 'bob' }, 'It has no field called occupier.'],
])('the ruling %o is refused', (change, problem) => {
  expect(rule(seated(HILLS), change)).toContain(problem)
})
