import { expect, test } from 'vitest'
import { readScenario } from '../src/index.ts'

const WORLD = { provinces: { Ash: { level: 2, terrain: 'hills', ruler: 'duke' } }, regents: { duke: {} } }
const acting = (effect) => ({ actions: { feast: { in: 'own-province', effects: [{ gb: 1 }, effect] } } })

test.each([
  ['an unknown effect', acting({ explode: 3 }), 'homebrew › actions › feast › effects › 2'],
  ['a die with no sides', acting({ gb: 'd0' }), 'homebrew › actions › feast › effects › 2'],
  ['a million units', acting({ raise: 'infantry', count: 1_000_000 }), 'homebrew › actions › feast › effects › 2'],
  ['a unit that there is not', acting({ raise: 'dragons' }), 'homebrew › actions › feast › effects › 2'],
  ['a name that clashes', { actions: { contest: {} } }, 'homebrew › actions › contest'],
  ['a holding named as a building', { holdings: { palace: {} } }, 'homebrew › holdings › palace'],
  ['a switch for nothing', { disable: ['flying'] }, 'homebrew › disable'],
  ['two events on one roll', { events: { a: { rolls: [9] }, b: { rolls: [9] } } }, 'homebrew › events › b'],
])('%s is refused with its place', (_, homebrew, place) => {
  expect(() => readScenario({ ...WORLD, homebrew })).toThrow(place)
})

test('a house rule of one edition is refused under another', () => {
  const ruleset = { formulas: { ranksPerBonus: 4 } }
  expect(readScenario({ ...WORLD, edition: 'brcs', ruleset }).setup.ruleset.formulas).toMatchObject({
    ranksPerBonus: 4,
  })
  expect(() => readScenario({ ...WORLD, edition: '2e', ruleset })).toThrow('ranksPerBonus')
})
