import { keyedDice } from '@leyline/rules/dice'
import { isRefusal } from '@leyline/rules/kernel'
import { kindOf, kindsOpenTo, legalChoices, quoteOrders } from '@leyline/rules/orders'
import { destinationsOf, forecastBattle, previewRoute, routeFor } from '@leyline/rules/war'
import { expect, test } from 'vitest'
import { readScenario } from '../src/index.ts'
import { HILLS, seated } from './seated.ts'

const unitsIn = (place, ...kinds) => kinds.map((kind) => ({ kind, in: place }))

function atWar(ann, bob = [], more = {}) {
  return {
    ...HILLS,
    options: { war: 'full' },
    provinces: { ...HILLS.provinces, Ash: { ...HILLS.provinces.Ash, sea: { Isle: 50 } }, Isle: { level: 1 } },
    regents: { ...HILLS.regents, ann: { gb: 20, wars: ['bob'], units: ann }, bob: { gb: 20, units: bob } },
    ...more,
  }
}

const quoteOf = (sight, order) => quoteOrders(sight, sight.now, [order])[0]

test('a world has the war of its edition unless it says otherwise', () => {
  const warOf = (world) => readScenario({ ...HILLS, ...world }).setup.options.war
  expect(
    [{}, { edition: '2e' }, { edition: 'brcs' }, { edition: '2e', options: { war: 'simple' } }].map(warOf),
  ).toEqual(['simple', 'full', 'full', 'simple'])
})

test('simple war offers none of the orders of full war', () => {
  const idsIn = (world) => kindsOpenTo(seated(world).sight('ann'), 'round-1').map(({ kind }) => kind.id)
  expect(idsIn(atWar([])).filter((id) => !idsIn(HILLS).includes(id))).toEqual(['army-stance', 'form-army'])
})

test('an order with too little room aboard says how much is lacking', () => {
  const sight = seated(atWar(unitsIn('Ash', 'pikes', 'pikes', 'pikes', 'caravel'))).sight('ann')
  expect(quoteOf(sight, { do: 'move-troops', from: 'Ash', to: 'Isle' }).refusal.message).toBe(
    'Troops cross the sea only aboard ships. Those that leave with these have room for 1: room for 2 more units is lacking.',
  )
})

test('a form offers a shore across the sea only where there are ships', () => {
  const offered = (units) => {
    const sight = seated(atWar(units)).sight('ann')
    return legalChoices(sight, kindOf(sight.ruleset, { do: 'move-troops' }), 'to', { from: 'Ash' }).map(
      ({ value }) => value,
    )
  }
  expect(offered(unitsIn('Ash', 'pikes'))).toEqual(['Birch', 'Cedar', 'Dell'])
  expect(offered(unitsIn('Ash', 'pikes', 'pikes', 'caravel'))).toEqual(['Birch', 'Cedar', 'Dell', 'Isle'])
  expect(offered(unitsIn('Ash', 'caravel'))).toEqual(['Isle'])
})

test('troops who are inland are told where to take ship', () => {
  const sight = seated(atWar([...unitsIn('Birch', 'pikes'), ...unitsIn('Ash', 'caravel')])).sight('ann')
  expect(quoteOf(sight, { do: 'move-troops', from: 'Birch', to: 'Isle' }).refusal.message).toContain(
    'March to Ash first',
  )
})

test('a route goes round slow ground only when that is quicker for these units', () => {
  const provinces = {
    Ash: { ruler: 'ann', borders: ['Peak', 'Lea'] },
    Peak: { terrain: 'mountains', borders: ['Goal'] },
    Lea: { borders: ['Mead'] },
    Mead: { borders: ['Goal'] },
    Goal: {},
  }
  const sight = seated(atWar(unitsIn('Ash', 'cavalry', 'pikes'), [], { provinces })).sight('ann')
  const pathOf = (unit) => routeFor(sight, { from: 'Ash', units: [unit] }, 'Goal').path
  expect(pathOf('cavalry-1')).toEqual(['Ash', 'Lea', 'Mead', 'Goal'])
  expect(pathOf('pikes-2')).toEqual(['Ash', 'Peak', 'Goal'])
  expect(destinationsOf(sight, { from: 'Ash', units: ['pikes-2'] }, 1).sort()).toEqual(['Lea', 'Peak'])
})

test('a preview dates each leg, across the end of a turn', () => {
  const world = atWar(unitsIn('Ash', 'pikes'), [], {
    start: { turn: 1, phase: 'round-3' },
    ruleset: { war: { moves: 2 } },
  })
  const sight = seated(world).sight('ann')
  const route = routeFor(sight, { from: 'Ash' }, 'Dell')
  expect(isRefusal(route)).toBe(false)
  expect(
    previewRoute(sight, route).legs.map(({ steps, when, move }) => [...steps, when.turn, when.phase, move]),
  ).toEqual([
    ['Birch', 1, 'round-3', 1],
    ['Cedar', 1, 'round-3', 2],
    ['Dell', 2, 'round-1', 1],
  ])
})

test('a forecast of two equal units is exact', () => {
  const sight = seated(atWar(unitsIn('Birch', 'infantry'), unitsIn('Cedar', 'infantry'))).sight('ann')
  // Each is left with 2 quarters on a 1, 4 on a 6, and otherwise 3. The attacker must have more.
  expect(forecastBattle(sight, 'Cedar', sight.me.units).chance).toBeCloseTo((4 * 1 + 1 * 5) / 36)
  expect(quoteOf(sight, { do: 'move-troops', from: 'Birch', to: 'Dell' }).warning).toContain(
    'your chance to win is about 25%',
  )
})

test('a forecast agrees with the battles that are then fought', () => {
  const world = atWar(unitsIn('Birch', 'knights', 'pikes', 'levy'), unitsIn('Cedar', 'elite', 'archers', 'elite'))
  const sight = seated(world).sight('ann')
  const wins = Array.from({ length: 150 }, (_, seed) => {
    const game = seated(world, keyedDice(`battle ${seed}`))
    game.order('ann', { do: 'move-troops', from: 'Birch', to: 'Cedar' })
    game.pass()
    return game.stream('spectator').find(({ type }) => type === 'battle-fought').victor === 'ann'
  })
  const { chance } = forecastBattle(sight, 'Cedar', sight.me.units)
  expect(Math.abs(wins.filter(Boolean).length / wins.length - chance)).toBeLessThan(0.1)
})

test('spectators get every roll and modifier of a battle, and they add up', () => {
  const game = seated(
    atWar(unitsIn('Birch', 'knights', 'pikes'), unitsIn('Cedar', 'archers'), {
      options: { war: 'full', armies: 'hidden' },
    }),
  )
  game.order('ann', { do: 'move-troops', from: 'Birch', to: 'Cedar' })
  game.pass()
  const stream = game.stream('spectator')
  const { attacker, defender, move } = stream.find(({ type }) => type === 'battle-fought')
  const { losses } = game.known('spectator').ruleset.battle
  expect([move, attacker.fates.map(({ unit }) => unit)]).toEqual([1, ['knights-1', 'pikes-2']])
  expect(defender.modifiers).toEqual([
    { label: 'strength', amount: -2 },
    { label: 'enemy cavalry', amount: -1 },
  ])
  for (const { modifiers, fates } of [attacker, defender]) {
    for (const fate of fates) {
      const total = [...modifiers, ...fate.modifiers].reduce((sum, { amount }) => sum + amount, fate.face)
      expect(fate.before - fate.after).toBe(losses[Math.max(0, Math.min(6, total))])
    }
  }
  expect(stream.filter(({ type }) => type.startsWith('units-'))).toEqual([])
})

test('a note on a hidden unit is refused as one on a unit that is not there, and its page is its regent’s secret', () => {
  const game = seated(atWar([], unitsIn('Dell', 'pikes'), { options: { war: 'full', armies: 'hidden' } }))
  const note = (unit) =>
    game.send('ann', { type: 'note', about: { kind: 'unit', regent: 'bob', unit }, text: 'Watch them.' })
  expect(note('pikes-1').message.replace('pikes 1', 'pikes 2')).toBe(note('pikes-2').message)
  game.send('bob', { type: 'describe', about: { kind: 'unit', regent: 'bob', unit: 'pikes-1' }, name: 'The Hedgehogs' })
  expect(['ann', 'bob'].map((seat) => JSON.stringify(game.stream(seat)).includes('Hedgehogs'))).toEqual([false, true])
})
