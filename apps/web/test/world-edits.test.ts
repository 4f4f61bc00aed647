import { DEFAULT_RULESET } from '@leyline/rules/ruleset'
import { readScenario, type Scenario } from '@leyline/scenario'
import { expect, test } from 'vitest'
import { inTurn, setBorder, setCrossing, setWar } from '../src/world/model/edits.ts'
import { retyped, setHouseRule } from '../src/world/model/house-rules.ts'
import { renameProvince, renameRegent } from '../src/world/model/renaming.ts'
import { enemiesOf, isolatedIn, scenarioFrom, worldOf, type EditedWorld } from '../src/world/model/world.ts'

/** Names Elm and the witch in every way that a scenario can. */
const SCENARIO: Scenario = {
  options: { bidding: 'declared', spectatorDelay: '2h' },
  provinces: {
    Ash: {
      level: 2,
      magic: 3,
      borders: ['Elm'],
      ruler: 'witch',
      holdings: { source: { witch: 2 } },
      routes: [{ regent: 'witch', to: 'Elm' }],
    },
    Elm: { level: 2, borders: ['Yew'], ruler: 'duke', occupier: 'witch', besieger: 'witch', castle: 1 },
    Yew: { magic: 4 },
    Skerry: { sea: { Elm: 40 } },
  },
  regents: {
    witch: {
      caster: { kind: 'arcane' },
      lines: {
        main: { path: ['Ash', 'Elm', 'Yew'], origin: 'Elm', stops: ['Elm'] },
        tap: { line: 'main', at: 'Elm' },
      },
      ancientLines: ['Old Way'],
      sightings: [['Ash', 'Elm']],
    },
    duke: {
      liege: 'witch',
      heir: 'witch',
      wars: ['witch'],
      units: [{ kind: 'infantry', in: 'Elm' }],
      taxes: { everywhere: 'light', except: { Elm: 'none' } },
      claims: { everywhere: false, except: { Elm: true } },
    },
  },
  ancientLines: { 'Old Way': { path: ['Elm', 'Yew'] } },
}

const WORLD = worldOf(SCENARIO)
const setupOf = (world: EditedWorld) => readScenario(scenarioFrom(world)).setup

test('a world that is not edited founds the campaign that its scenario would', () => {
  expect(setupOf(WORLD)).toEqual(readScenario(SCENARIO).setup)
})

test.each(['Fir', '__proto__'])('renaming a province to %s changes every mention of it', (name) => {
  const renamed = renameProvince('Elm', name)(WORLD)
  expect(JSON.stringify(setupOf(renamed))).not.toContain('Elm')
  expect(setupOf(renameProvince(name, 'Elm')(renamed))).toEqual(setupOf(WORLD))
})

test('renaming a regent changes every mention of him', () => {
  const renamed = renameRegent('witch', 'constructor')(WORLD)
  expect(JSON.stringify(setupOf(renamed))).not.toContain('witch')
  expect(setupOf(renameRegent('constructor', 'witch')(renamed))).toEqual(setupOf(WORLD))
})

test('what is removed takes with it all that needed it', () => {
  const withoutElm = renameProvince('Elm', null)(WORLD)
  expect(setupOf(withoutElm)).toMatchObject({ ancientLines: [], domains: [{ lines: [], sightings: [] }, {}] })
  expect(isolatedIn(withoutElm).map(({ id }) => id)).toEqual(['Ash', 'Yew', 'Skerry'])
  expect(JSON.stringify(setupOf(renameRegent('witch', null)(WORLD)))).not.toContain('witch')
})

test('a name that is taken, empty or reserved is refused', () => {
  expect(() => renameProvince('Elm', 'Ash')(WORLD)).toThrow('already a province called "Ash"')
  expect(() => renameProvince('Elm', '')(WORLD)).toThrow('needs a name')
  expect(() => renameRegent('duke', 'referee')(WORLD)).toThrow('reserved')
})

test('a border or a crossing is changed from either side', () => {
  const { provinces } = setupOf(inTurn(setBorder('Elm', 'Ash', false), setCrossing('Elm', 'Skerry', 90))(WORLD))
  expect(provinces[0]).toMatchObject({ id: 'Ash', borders: [] })
  expect(provinces[3]).toMatchObject({ id: 'Skerry', sea: [{ to: 'Elm', miles: 90 }] })
})

test('a war that was given on one side is seen, ended and begun from the other', () => {
  const warsIn = (world: EditedWorld) => setupOf(world).regents.map(({ wars }) => wars)
  expect(enemiesOf(WORLD, WORLD.regents[0]).map(({ id }) => id)).toEqual(['duke'])
  const peace = setWar('witch', 'duke', false)(WORLD)
  expect(warsIn(peace)).toEqual([[], []])
  expect(warsIn(setWar('witch', 'duke', true)(peace))).toEqual([['duke'], ['witch']])
})

test('a house rule is set, checked and taken back', () => {
  const upkeep = { path: ['ley', 'upkeep'], value: DEFAULT_RULESET.ley.upkeep }
  const dearer = setHouseRule(retyped(upkeep, '7'))(WORLD)
  expect(dearer.ruleset).toEqual({ ley: { upkeep: 7 } })
  expect(setHouseRule({ ...upkeep, value: undefined })(dearer).ruleset).toEqual({})
  expect(() => setHouseRule(retyped(upkeep, '-1'))(WORLD)).toThrow('ley.upkeep')
  expect(() => setHouseRule(retyped(upkeep, 'seven'))(WORLD)).toThrow('ley.upkeep')
})
