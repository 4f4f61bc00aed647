import { evolve, type State } from '@leyline/campaign'
import { keyedDice } from '@leyline/rules/dice'
import { isRefusal, REFEREE } from '@leyline/rules/kernel'
import { generateWorld, readScenario, scenarioOf } from '@leyline/scenario'
import { execute, found } from '@leyline/turn'
import { describe, expect, test } from 'vitest'
import { amendmentOf, changesBetween, plainOf, proposalsOf } from '../src/referee/amendment/changes.ts'
import { addProvince, addRegent, changeProvince, changeRegent, inTurn, setBorder } from '../src/world/model/edits.ts'
import { renameProvince, renameRegent } from '../src/world/model/renaming.ts'
import { worldOf } from '../src/world/model/world.ts'

const dice = keyedDice('amendments')
const { game } = found(readScenario(generateWorld({ seed: 'amend', provinces: 14, edition: 'brcs' })).setup, dice)
const worldAt = (state: State) => worldOf(scenarioOf(state, REFEREE))
const base = worldAt(game.state)
const land = base.provinces.find(({ holdings, borders }) => holdings.length > 1 && borders.length > 1)!
const [lord, other] = base.regents.filter(({ units }) => units.length > 0)
const wizard = base.regents.find(({ caster }) => caster)!

function amended(edited, state = game.state) {
  const changes = proposalsOf(plainOf(base), plainOf(edited), plainOf(base))
  const ruling = { do: 'amend-world', ...amendmentOf(changes, scenarioOf(game.state, REFEREE)) }
  return execute({ ...game, state }, REFEREE, { type: 'ruling', ruling: JSON.parse(JSON.stringify(ruling)) }, dice)
}

describe('whatever the editor changes, the campaign comes to be just so', () => {
  test.each([
    ['a name', changeProvince(land.id, { name: 'Anew' })],
    ['no ruler', changeProvince(land.id, { ruler: null })],
    ['a border', setBorder(land.id, land.borders[0], false)],
    ['a holding fewer', changeProvince(land.id, { holdings: land.holdings.slice(1) })],
    ['no holdings', changeProvince(land.id, { holdings: [] })],
    [
      'a contested holding',
      changeProvince(land.id, { holdings: land.holdings.map((held) => ({ ...held, contested: true })) }),
    ],
    ['a route', changeProvince(land.id, { routes: [{ regent: lord.id, to: land.borders[0] }] })],
    ['an attitude', changeProvince(land.id, { attitudes: { [other.id]: 'hostile' } })],
    ['a new province', inTurn(addProvince('Fen', [1, 2]), setBorder('Fen', land.id, true))],
    ['a new regent', inTurn(addRegent('newt', 'Sir Newt'), changeRegent('newt', { rp: 3, court: 1, liege: lord.id }))],
    ['a war', inTurn(changeRegent(lord.id, { wars: [other.id] }), changeRegent(other.id, { wars: [lord.id] }))],
    [
      'a moved unit',
      changeRegent(lord.id, { units: lord.units.map((unit) => ({ ...unit, in: lord.units[0].in, health: 2 })) }),
    ],
    ['no magic', changeRegent(wizard.id, { caster: null, spells: [], skills: {} })],
    ['a treasury and a household', changeRegent(lord.id, { gb: 2.5, court: 4, lieutenants: ['Odo'] })],
    ['a regent fewer', renameRegent(lord.id, null)],
    ['a province fewer', renameProvince(land.id, null)],
    ['an option', (world) => ({ ...world, options: { ...world.options, bidding: 'declared' } })],
  ])('%s', (_, edit) => {
    const edited = edit(base)
    const outcome = amended(edited)
    expect(isRefusal(outcome) && outcome.message).toBe(false)
    expect(changesBetween(plainOf(base), plainOf(edited))).not.toEqual([])
    expect(changesBetween(plainOf(edited), plainOf(worldAt(outcome.game.state)))).toEqual([])
  })
})

test('a value that play has changed too is asked about, and the server refuses to overwrite it unasked', () => {
  const state = evolve(game.state, {
    type: 'province-changed',
    in: land.id,
    change: { castle: 5, road: !land.road },
    reason: '',
  })
  const edited = changeProvince(land.id, { castle: 3, magic: 9 })(base)
  const proposals = proposalsOf(plainOf(base), plainOf(edited), plainOf(worldAt(state)))
  expect(proposals.map(({ path, overtaken }) => [path.at(-1), overtaken])).toEqual([
    ['magic', undefined],
    ['castle', { from: land.castle }],
  ])
  expect(amended(edited, state)).toMatchObject({ code: 'overtaken' })
})
