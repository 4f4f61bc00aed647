import { Sight } from '@leyline/rules/world'
import { mergeParts } from '@leyline/scenario'
import { openStep } from '@leyline/turn'
import { expect, test } from 'vitest'
import { botPlayers, decideFor, overturesOf, parley, selfPlay, standPat } from '../src/index.ts'
import { after, army, dice, realm } from './realm.ts'

const full = (...changes) => mergeParts([{ options: { war: 'full' } }, ...changes])
const HIDDEN = { options: { armies: 'hidden' } }
const war = (ada, bram = {}) => ({ regents: { ada: { bot: 'aggressive', wars: ['bram'], ...ada }, bram } })
const wounded = (place, count, health) => army(place, count).map((unit) => ({ ...unit, health }))

/** Bram also rules an island, off Ada's coast. */
const ISLE = { provinces: { Isle: { level: 3, ruler: 'bram', sea: { Cedar: 50 } } } }
/** He rules nothing else. */
const OVERSEAS = mergeParts([ISLE, { provinces: { Elm: { ruler: 'ada' }, Fir: { ruler: 'ada' } } }])

function ordersIn(game, kind, seat = 'ada') {
  const sight = new Sight(game.state, seat)
  const command = decideFor(sight, sight.me.bot, openStep(game))
  after(game, seat, command)
  return command.orders.filter((order) => order.do === kind)
}

/** Bots play, and everyone else does nothing. */
function playOn(game, turns) {
  const players = (now, step) =>
    botPlayers('', 0)(now, step).map((move) => {
      const sight = new Sight(now.state, move.viewer)
      return sight.me.bot ? move : { ...move, command: standPat(sight, step) }
    })
  const outcomes = [...selfPlay(game, dice, turns, players, parley)].map(({ outcome }) => outcome)
  const events = outcomes.flatMap(({ entries }) => entries.map(({ event }) => event))
  return { state: outcomes.at(-1).game.state, all: (type) => events.filter((event) => event.type === type) }
}

const resolved = (game) => after(game, 'referee', { type: 'resolve' })

test('a bot attacks when the forecast is good, and not into a stronger army', () => {
  const marches = (foes) =>
    ordersIn(realm(full(war({ units: army('Ash', 3) }, { units: army('Elm', foes) }))), 'move-troops')
  expect(marches(1)).toMatchObject([{ from: 'Ash', to: 'Elm' }])
  expect(marches(4)).toEqual([])
})

test('it leaves a route that is under way to run', () => {
  const slow = { provinces: { Elm: { terrain: 'mountains' } }, ruleset: { war: { moves: 1 } } }
  const game = realm(full(war({ units: army('Cedar', 2) }), slow))
  const next = resolved(after(game, 'ada', { type: 'orders', orders: ordersIn(game, 'move-troops') }))
  expect(next.state.domains.get('ada').routes).toMatchObject([{ path: ['Ash', 'Elm'] }])
  expect(ordersIn(next, 'move-troops')).toEqual([])
})

test('it believes a spy’s report of a hidden army', () => {
  const game = realm(full(HIDDEN, war({ units: army('Ash', 2), rp: 60 }, { units: army('Elm', 5) })))
  const spying = { do: 'espionage', in: 'Elm', subject: 'armies', rp: 20 }
  const informed = resolved(after(game, 'ada', { type: 'orders', orders: [spying] }))
  expect(ordersIn(game, 'move-troops')).toMatchObject([{ to: 'Elm' }])
  expect(informed.state.domains.get('ada').armiesSeen).toMatchObject([{ in: 'Elm', current: false }])
  expect(ordersIn(informed, 'move-troops')).toEqual([])
})

test('it posts scouts on the border where armies are hidden, and only there', () => {
  const scouts = (...world) =>
    playOn(realm(full(...world)), 1)
      .state.regents.get('ada')
      .units.filter(({ kind }) => kind === 'scouts')
  expect(scouts(HIDDEN)).toMatchObject([{ in: 'Ash' }])
  expect(scouts()).toEqual([])
})

test.each([
  ['guards its land when it is the stronger', 1, 0, { stance: 'intercept', guard: ['Birch'] }],
  ['holds its castle against a stronger enemy', 3, 1, { stance: 'hold' }],
  ['is ready to withdraw from one in the open', 3, 0, { stance: 'withdraw', ratio: 1.5 }],
])('a builder at war %s', (_, foes, castle, stance) => {
  const world = war({ bot: 'builder', units: army('Ash', 2) }, { units: army('Elm', foes) })
  expect(ordersIn(realm(full(world, { provinces: { Ash: { castle } } })), 'army-stance')).toMatchObject([stance])
})

test('it names its army and takes command, unless it only minds the realm', () => {
  const world = full(war({ units: army('Ash', 2) }))
  const minding = ['referee', { type: 'seat', regent: 'ada', bot: 'aggressive', minding: true }]
  expect(ordersIn(realm(world), 'form-army')).toMatchObject([{ name: 'The First Host', commander: 'ada' }])
  expect(ordersIn(realm(world, minding), 'form-army')).toEqual([])
})

test('it brings the wounded home, and keeps them there until they have healed', () => {
  const marches = (units) => ordersIn(realm(full(war({ units }))), 'move-troops')
  expect(marches(wounded('Fir', 2, 1))).toMatchObject([{ to: 'Ash' }])
  expect(marches(wounded('Ash', 2, 3))).toEqual([])
  expect(marches(wounded('Ash', 2, 4))).toMatchObject([{ to: 'Elm' }])
})

test('it builds a seaport and ships, lands on an enemy’s island and takes it', () => {
  const { state, all } = playOn(
    realm(full(OVERSEAS, war({ gb: 60, units: army('Ash', 2), instructions: { enemies: ['bram'] } }))),
    3,
  )
  expect(state.provinces.get('Cedar').seaport).toBe(true)
  expect(all('units-changed').map(({ change }) => change)).toContainEqual({ aboard: false })
  expect(state.provinces.get('Isle').ruler).toBe('ada')
})

test('a fleet blockades an enemy’s port, unless a stronger one lies there', () => {
  const galleons = (place, count) => Array(count).fill({ kind: 'galleon', in: place })
  const game = (guards) =>
    realm(full(ISLE, war({ bot: 'builder', units: galleons('Cedar', 1) }, { units: galleons('Isle', guards) })))
  const sailed = resolved(after(game(0), 'ada', { type: 'orders', orders: ordersIn(game(0), 'move-troops') }))
  expect(sailed.state.provinces.get('Isle').blockader).toBe('ada')
  expect(ordersIn(game(3), 'move-troops')).toEqual([])
})

test('a rich builder turns its gold into roads, castles and troops', () => {
  const { state } = playOn(realm(full({ regents: { ada: { gb: 150 } } })), 8)
  expect(state.provinces.get('Ash')).toMatchObject({ road: true, castle: expect.toSatisfy((level) => level > 0) })
  expect(state.regents.get('ada').units.length).toBeGreaterThan(2)
  expect(state.domains.get('ada').gb).toBeLessThan(50)
})

/** Bram has marched into Ada's realm, and his own borders Cole's and Dara's. */
const invasion = (cole, dara = {}) =>
  full({
    start: { turn: 1, phase: 'round-2' },
    provinces: {
      Ash: { castle: 3 },
      Birch: { borders: ['Cedar', 'Fir'] },
      Fir: { borders: ['Elm'] },
      Gorse: { level: 3, ruler: 'dara', borders: ['Elm'] },
    },
    regents: {
      ada: { wars: ['bram'], units: army('Birch', 2) },
      bram: { units: army('Ash', 3) },
      cole,
      dara: { bloodline: 16, ...dara },
    },
  })
const overturesIn = (game) => overturesOf(new Sight(game.state, 'ada'), 'builder', openStep(game))

test('bots league against an invader, join the war, and fight it as one side', () => {
  const unarming = { instructions: { never: ['muster'] } }
  const world = invasion({ bot: 'builder', gb: 20, units: army('Fir', 2), ...unarming }, { bot: 'builder' })
  const { all } = playOn(realm(mergeParts([world, { regents: { ada: unarming } }])), 2)
  expect(all('treaty-proclaimed')[0].offer).toMatchObject({ from: 'ada', to: 'cole', others: ['dara'], alliance: true })
  expect(all('war-declared')).toContainEqual(expect.objectContaining({ regent: 'cole', on: 'bram' }))
  const sides = all('battle-fought').map(({ attacker }) => [attacker.regent, ...attacker.allies].sort())
  expect(sides).toContainEqual(['ada', 'cole'])
})

test('a person is asked into an alliance once, and never again after a refusal', () => {
  const game = realm(invasion({}, { bot: 'builder' }))
  const toCole = (now) => overturesIn(now).filter(({ to, others }) => [to, ...others].includes('cole'))
  expect(toCole(game)).toMatchObject([{ to: 'cole', others: [], alliance: true }])
  const refused = after(after(game, 'ada', toCole(game)[0]), 'cole', {
    type: 'treaty',
    act: 'decline',
    from: 'ada',
    to: 'cole',
    number: 1,
  })
  expect(toCole(refused)).toEqual([])
})

test.each([
  ['under simple war', { options: { war: 'simple' } }],
  ['when treaties are the referee’s', { regents: { ada: { instructions: { treaties: 'referee' } } } }],
  ['with nobody to fear', { regents: { ada: { wars: [] }, bram: { units: [] } } }],
])('a bot seeks no allies %s', (_, change) => {
  expect(overturesIn(realm(mergeParts([invasion({ bot: 'builder' }), change])))).toEqual([])
})
