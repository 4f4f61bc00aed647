import { commandSchemas } from '@leyline/campaign'
import { keyedDice } from '@leyline/rules/dice'
import { Sight } from '@leyline/rules/world'
import { readScenario } from '@leyline/scenario'
import { execute, found, openStep } from '@leyline/turn'
import { expect, test } from 'vitest'
import { decideFor } from '../src/index.ts'

const dice = keyedDice('minder')
const land = (ruler, borders) => ({ level: 3, ruler, borders, holdings: { law: { [ruler]: 1 } } })

/** The move of a bot in Ada's seat, after these commands. */
function moveOf(minding, { ada, bram = {}, policy = 'passive', phase = 'round-1', ...options }, ...commands) {
  const { setup } = readScenario({
    options,
    start: { turn: 1, phase },
    provinces: { Ash: land('ada', ['Elm']), Elm: land('bram', []) },
    regents: { ada, bram },
  })
  let { game } = found(setup, dice)
  for (const [seat, command] of [...commands, ['referee', { type: 'seat', regent: 'ada', bot: policy, minding }]]) {
    const outcome = execute(game, seat, commandSchemas[command.type].parse({ turn: 1, phase, ...command }), dice)
    expect(outcome.message).toBeUndefined()
    game = outcome.game
  }
  return decideFor(new Sight(game.state, 'ada'), policy, openStep(game))
}

const kindsIn = ({ orders }) => orders.map((order) => order.do)
const army = (place, count) => Array(count).fill({ kind: 'knights', in: place })

test.each([
  ['accept', { phase: 'round-3', ada: { wars: ['bram'] }, bram: { units: army('Elm', 3) } }],
  ['disband', { ada: { gb: 0, units: army('Ash', 6) } }],
])('a minder never gives the order to %s, where a bot in its own realm would', (kind, world) => {
  expect(kindsIn(moveOf(false, world))).toContain(kind)
  expect(kindsIn(moveOf(true, world))).not.toContain(kind)
})

test('a minder leaves the gold that the player’s later orders need', () => {
  const world = { policy: 'builder', ada: { gb: 20, rp: 30 } }
  const later = ['ada', { type: 'orders', phase: 'round-2', orders: [{ do: 'grant', to: 'bram', gb: 20 }] }]
  expect(kindsIn(moveOf(true, world))).not.toEqual(['stance'])
  expect(kindsIn(moveOf(true, world, later))).toEqual(['stance'])
})

test('a minder keeps the player’s bids, and adds none of its own', () => {
  const world = { bidding: 'declared', ada: { rp: 30, wars: ['bram'] }, bram: { rp: 30, gb: 30 } }
  const declared = [
    ['bram', { type: 'orders', orders: [{ do: 'create-holding', type: 'guild', in: 'Ash' }] }],
    ['referee', { type: 'resolve' }],
  ]
  const bids = [{ side: 'support', by: 'bram', rp: 1 }]
  expect(moveOf(false, world, ...declared).bids).toMatchObject([{ side: 'oppose' }])
  expect(moveOf(true, world, ...declared).bids).toEqual([])
  expect(moveOf(true, world, ...declared, ['ada', { type: 'bid', bids }])).toMatchObject({ bids, ready: true })
})
