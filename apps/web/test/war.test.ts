import { History } from '@leyline/client'
import { IndexedHistory } from '@leyline/history'
import { maySee } from '@leyline/rules/kernel'
import { dutiesOf } from '@leyline/rules/treaties'
import { Sight } from '@leyline/rules/world'
import { readScenario } from '@leyline/scenario'
import { InMemoryCampaign, setDice } from '@leyline/scenario/node'
import { expect, test } from 'vitest'
import { newsAt } from '../src/history/chronicle.ts'
import { beatsOf } from '../src/live/beats.ts'
import { readDraft } from '../src/referee/review/draft-outcome.ts'
import { blankOffer, counterTo, NO_PLEDGE, readdressed } from '../src/treaties/offer-draft.ts'
import { forcesKnownTo } from '../src/war/forces.ts'
import { manoeuvresBetween } from '../src/war/manoeuvres.ts'
import { describeArrival, marchAlong, rangeOf, reachOf, routeOf } from '../src/war/marches.ts'

const dice = setDice({})
const ROAD = [...'ABCDEFGH']

/** A king and a queen at war, on eight provinces in a row. */
function road({ king, queen = [], terrain = 'plains', options = {}, provinces = {} }) {
  const { setup } = readScenario({
    start: { turn: 1, phase: 'round-1' },
    options: { war: 'full', ...options },
    provinces: Object.fromEntries(
      ROAD.map((id, at) => [id, { level: 1, terrain, borders: ROAD.slice(at + 1, at + 2), ...provinces[id] }]),
    ),
    regents: { king: { gb: 20, wars: ['queen'], units: king }, queen: { gb: 20, units: queen } },
  })
  const table = new InMemoryCampaign(setup, dice)
  return {
    table,
    sight: () => new Sight(table.game.state, 'king'),
    order: (seat, ...orders) =>
      expect(table.send(seat, { type: 'orders', ...table.open, orders }, dice)).toBeUndefined(),
    historyOf(viewer) {
      const stream = new History()
      const events = table.log.filter(({ audience }) => maySee(viewer, audience))
      stream.append(events.map(({ event }, index) => ({ ...event, n: index + 1 })))
      const history = new IndexedHistory(stream)
      history.catchUp()
      return history
    },
  }
}

const march = (from, to) => ({ do: 'move-troops', from, to })

test.each([
  ['infantry', 'plains'],
  ['cavalry', 'hills'],
  ['knights', 'mountains'],
  ['archers', 'plains'],
])('the reach shown for %s in %s ends where a round leaves them', (kind, terrain) => {
  const { table, sight, order } = road({ king: [{ kind, in: 'A' }], terrain })
  const reach = reachOf(sight(), { from: 'A' })
  expect(rangeOf(sight(), { from: 'A' })).toEqual(ROAD.slice(1))
  order('king', march('A', 'H'))
  table.resolvePhase(dice)
  expect(reach).toEqual(ROAD.slice(1, ROAD.indexOf(sight().me.units[0].in) + 1))
})

test('a march says when it arrives, or what halts it', () => {
  const arrival = (provinces) => {
    const sight = road({ king: [{ kind: 'infantry', in: 'A' }], provinces }).sight()
    return describeArrival(marchAlong(sight, routeOf(sight, { from: 'A', to: 'G' })))
  }
  expect(arrival({})).toBe('Arrives in round 2, in war move 2')
  expect(arrival({ C: { ruler: 'queen', castle: 1 } })).toBe('Halts at the castle of C in round 1, in war move 2')
})

test('an order that names a province which is gone draws nothing', () => {
  const sight = road({ king: [{ kind: 'infantry', in: 'A' }] }).sight()
  for (const draft of [march('Z', 'B'), march('A', 'Z'), { ...march('A', 'C'), via: ['Z'] }])
    expect(routeOf(sight, draft)).toBeUndefined()
})

test('armies that move at once share a beat, and a playback that is cut short keeps its battle', () => {
  const { table, order, historyOf } = road({
    king: [{ kind: 'infantry', in: 'A' }],
    queen: [{ kind: 'infantry', in: 'G' }],
  })
  order('king', march('A', 'H'))
  order('queen', march('G', 'A'))
  table.resolvePhase(dice)
  const history = historyOf('spectator')
  const news = newsAt(history, history.length)
  const beats = beatsOf(news, 'spectator')
  const [first] = beats
  expect(beats.slice(0, 4).map(({ move, type }) => [move, type])).toEqual([
    ...[1, 2, 3].map((move) => [move, 'units-moved']),
    [3, 'battle-fought'],
  ])
  const { movements } = manoeuvresBetween(history, first.since, first.n)
  expect(movements.map(({ path }) => path.join('')).sort()).toEqual(['AB', 'GF'])

  const chatter = Array.from({ length: 40 }, (_, n) => ({
    ...news[0],
    n: -n,
    type: 'province-changed',
    move: undefined,
    provinces: ['A'],
  }))
  const crowded = beatsOf([...chatter, ...news], 'spectator')
  expect(crowded).toHaveLength(30)
  expect(crowded.filter(({ battle }) => battle)).toHaveLength(1)
})

test('a rival’s orders are on no force, and hidden armies are on no rival’s map', () => {
  const known = (armies, viewer) => {
    const { table, order, historyOf } = road({
      king: [{ kind: 'infantry', in: 'A', army: 'The Host' }],
      options: { armies },
      // An army that occupies a province is shown to all.
      provinces: { E: { ruler: 'king' } },
    })
    order('king', { do: 'form-army', in: 'A', name: 'The Host', commander: 'king' }, march('A', 'H'))
    table.resolvePhase(dice)
    const history = historyOf(viewer)
    return forcesKnownTo(history.gameAt(history.length).state, viewer)
  }
  const own = { in: 'E', army: 'The Host', commander: 'king', route: { path: [...'EFGH'] } }
  for (const viewer of ['king', 'referee']) expect(known('hidden', viewer)).toMatchObject([own])
  for (const viewer of ['queen', 'spectator']) {
    expect(known('public', viewer)).toMatchObject([{ ...own, commander: undefined, route: undefined }])
    expect(known('hidden', viewer)).toEqual([])
  }
})

test.each(['full', 'simple'])('in %s war, a draft’s battle lists its units as they went in', (war) => {
  const { table, order } = road({
    king: [{ kind: 'knights', in: 'A', health: 3 }],
    queen: [
      { kind: 'levy', in: 'B' },
      { kind: 'levy', in: 'H' },
    ],
    options: { war, review: true },
  })
  order('king', march('A', 'B'))
  expect(table.send('referee', { type: 'resolve', ...table.open }, dice)).toBeUndefined()
  expect(readDraft(table.game.state).battles.map(({ combatants }) => combatants)).toEqual([
    [
      { regent: 'king', unit: 'knights-1', health: 3 },
      { regent: 'queen', unit: 'levy-1', health: 4 },
    ],
  ])
})

const paying = (gb) => ({ ...NO_PLEDGE, gb })
const LEAGUE = {
  ...blankOffer('king'),
  to: 'queen',
  others: ['earl'],
  number: 1,
  gives: paying(1),
  pledges: [{ giver: 'earl', taker: 'king', pledge: paying(2) }],
}

test.each(['queen', 'earl'])('other terms from the %s begin as the same duties', (party) => {
  const owed = (offer) => dutiesOf(offer).filter(({ pledge }) => pledge.gb > 0)
  const counter = counterTo(LEAGUE, party)
  expect(counter).toMatchObject({ from: party, to: 'king', counters: undefined })
  expect(new Set(owed(counter))).toEqual(new Set(owed(LEAGUE)))
})

test('a party who is taken off an offer takes their pledges along', () => {
  expect(readdressed(LEAGUE, 'queen', [])).toMatchObject({ others: [], pledges: [], gives: paying(1) })
  expect(readdressed(LEAGUE, 'earl', LEAGUE.others)).toMatchObject({ to: 'earl', others: [], pledges: [] })
})
