import { Sight } from '@leyline/rules/world'
import { openStep } from '@leyline/turn'
import { expect, test } from 'vitest'
import { botPlayers, decideFor, reconsider, selfPlay } from '../src/index.ts'
import { after, army, dice, realm } from './realm.ts'

/** All that Ada's bot orders in some turns, among neighbours who do nothing, and the game at the end. */
function career(ada, turns = 4) {
  const players = (game, step) => botPlayers('career', 0)(game, step).filter(({ viewer }) => viewer === 'ada')
  const played = [...selfPlay(realm({ regents: { ada } }), dice, turns, players)]
  return { played, orders: played.flatMap(({ command }) => command.orders ?? []), game: played.at(-1).outcome.game }
}
const naming = (orders, ...names) =>
  orders.filter((order) =>
    Object.values(order)
      .flat()
      .some((value) => names.includes(value)),
  )
const kindsIn = (orders) => [...new Set(orders.map((order) => order.do))]
const WARLORD = { bot: 'aggressive', units: army('Ash', 4), gb: 200, rp: 100 }

test('a bot supports its friends, and gives none of the orders against them that it would have', () => {
  const hostile = ({ orders }) =>
    naming(orders, 'bram', 'Elm', 'cole', 'Fir').filter((order) => !/^stance|-holding$/.test(order.do))
  expect(hostile(career(WARLORD))).not.toEqual([])
  const friendly = career({ ...WARLORD, instructions: { friends: ['bram', 'cole'] } })
  expect(hostile(friendly)).toEqual([])
  expect(friendly.game.state.domains.get('ada').stances).toContainEqual({ side: 'support', by: 'bram', rp: 1 })
})

test('any bot works against an enemy, but only a warlike one makes war', () => {
  const { orders } = career({ ...WARLORD, bot: 'passive', instructions: { enemies: ['bram'] } })
  expect(kindsIn(naming(orders, 'bram'))).toEqual(expect.arrayContaining(['contest', 'stance']))
  expect(kindsIn(orders)).not.toContain('declare-war')
  expect(naming(orders, 'cole', 'Fir')).toEqual([])
  const war = career({ ...WARLORD, instructions: { enemies: ['cole'] } }).orders
  expect(war.find((order) => order.do === 'declare-war')).toMatchObject({ on: 'cole' })
  expect(kindsIn(naming(war, 'cole'))).not.toContain('make-peace')
})

test('a bot gains a foothold in a province that it wants, and a warlike one takes it', () => {
  const fir = (ada) => career(ada).game.state.provinces.get('Fir')
  const holders = (ada) => fir(ada).holdings.map(({ regent }) => regent)
  expect(holders({ bot: 'passive' })).not.toContain('ada')
  expect(holders({ bot: 'passive', instructions: { wants: ['Fir'] } })).toContain('ada')
  expect(fir({ ...WARLORD, instructions: { wants: ['Fir'] } }).ruler).toBe('ada')
})

test('a bot spends none of the gold that it is to keep', () => {
  const poorest = ({ played }) => Math.min(...played.map(({ outcome }) => outcome.game.state.domains.get('ada').gb))
  expect(poorest(career({}, 1))).toBeLessThan(38)
  expect(poorest(career({ instructions: { keep: 38 } }, 1))).toBeGreaterThanOrEqual(38)
})

test('a bot never does what it is told not to, and does something else', () => {
  const never = kindsIn(career({}).orders)
  const others = kindsIn(career({ instructions: { never } }).orders)
  expect(others).not.toEqual([])
  expect(others.filter((kind) => never.includes(kind))).toEqual([])
})

test('the sides that a bot took end with the instruction', () => {
  const { game } = career({ instructions: { friends: ['bram'], enemies: ['cole'] } }, 1)
  const changed = after(game, 'referee', { type: 'instruct', regent: 'ada', instructions: { friends: ['bram'] } })
  const sides = ({ state }) =>
    state.domains
      .get('ada')
      .stances.flatMap(({ by }) => by ?? [])
      .sort()
  expect([sides(game), sides(changed)]).toEqual([['bram', 'cole'], ['bram']])
})

test('the referee’s orders outrank the bot, even when they are to do nothing, until they are handed back', () => {
  const move = (decide, game) => decide(new Sight(game.state, 'ada'), 'builder', openStep(game))
  const idle = realm(
    {},
    ['referee', { type: 'orders', for: 'ada', phase: 'round-2', orders: [] }],
    ['referee', { type: 'resolve' }],
  )
  expect(move(decideFor, idle)).toMatchObject({ phase: 'round-2', orders: [], ready: true })
  const ready = after(idle, 'ada', move(decideFor, idle))
  expect(move(reconsider, ready)).toBeUndefined()
  expect(move(reconsider, after(ready, 'referee', { type: 'hand-back', regent: 'ada' })).orders).not.toEqual([])
})
