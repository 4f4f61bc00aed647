import { topicOf, TOPICS } from '@leyline/campaign'
import { History } from '@leyline/client'
import { IndexedHistory } from '@leyline/history'
import { maySee } from '@leyline/rules/kernel'
import { Sight } from '@leyline/rules/world'
import { readScenario } from '@leyline/scenario'
import { setDice, InMemoryCampaign } from '@leyline/scenario/node'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ledgerOf } from '../src/domain/ledger.ts'
import { threatsTo } from '../src/domain/threats.ts'
import { gloss, glossAll } from '../src/glossary/gloss.ts'
import { TERMS } from '../src/glossary/terms.ts'
import { suggestionsFor } from '../src/guide/suggestions.ts'
import { changesBetween } from '../src/history/changes.ts'
import { newsAt, ownFirst, sentencesBetween } from '../src/history/chronicle.ts'
import { EVERYTHING, search } from '../src/history/search.ts'
import { momentsToSample, sampleOf, seriesOf } from '../src/history/series.ts'
import { dutyOf } from '../src/home/duty.ts'

const dice = setDice({})

function fen(rp = 20) {
  const { setup } = readScenario({
    name: 'Fen',
    options: { sources: 'hidden' },
    provinces: {
      Ash: { level: 4, magic: 5, borders: ['Birch'], ruler: 'ann', holdings: { law: { ann: 1 }, source: { wiz: 2 } } },
      Birch: { level: 3, ruler: 'ann' },
    },
    regents: {
      ann: { name: 'Ann', bloodline: 10, rp, gb: 20 },
      wiz: { name: 'Wiz', bloodline: 10, rp: 20, gb: 20, caster: { kind: 'arcane', level: 3 } },
    },
  })
  const table = new InMemoryCampaign(setup, dice)
  const send = (seat, command) => expect(table.send(seat, command, dice)).toBeUndefined()
  return {
    table,
    send,
    /** Nine RP make the roll certain. */
    rule: (seat, type) =>
      send(seat, { type: 'orders', ...table.open, orders: [{ do: 'rule-holding', in: 'Ash', type, rp: 9 }] }),
    play(phases) {
      for (let phase = 0; phase < phases; phase++) table.resolvePhase(dice)
    },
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

const everything = (history) => sentencesBetween(history, history.first, history.length)

test.each([true, false])('what was played in a scene is undone only if the rewind says so: %s', (scenes) => {
  const { send, play, historyOf } = fen()
  const direct = (deed, fields) => send('referee', { type: 'direct', do: deed, ...fields })
  direct('write-character', { character: 'bors', sheet: { regent: 'ann' } })
  direct('open-scene', { title: 'The ford', present: ['bors'] })
  direct('narrate', { scene: 'The ford', text: 'Dawn' })
  play(1)
  direct('narrate', { scene: 'The ford', text: 'Noon' })
  play(1)
  send('referee', { type: 'rewind', turn: 1, phase: 'round-1', scenes })
  direct('narrate', { scene: 'The ford', text: 'Dusk' })
  const narrated = everything(historyOf('ann')).filter(({ type }) => type === 'scene-witnessed')
  expect(narrated.map(({ undone }) => undone)).toEqual([false, scenes, false])
})

test('a rewind undoes deeds from its moment on, and leaves what was said', () => {
  const { send, rule, play, historyOf } = fen()
  play(1)
  rule('ann', 'law')
  send('ann', { type: 'say', to: 'all', text: 'Hear me' })
  play(5)
  send('referee', { type: 'rewind', turn: 1, phase: 'round-1' })
  const history = historyOf('ann')
  const [rewind] = history.placesOf('rewound')
  const undone = (words) => search(everything(history), { ...EVERYTHING, words }).map((sentence) => sentence.undone)
  const ledger = (moment) => ledgerOf(history, 'ann', 1, moment).map(({ when }) => when.phase)

  expect([undone('rises level 2'), undone('hear me'), undone('rewinds')]).toEqual([[true], [false], [false]])
  expect(ledger(rewind - 1)).toContain('round-1')
  expect(new Set(ledger(history.length))).toEqual(new Set(['maintenance']))
  expect(newsAt(history, history.length).filter((sentence) => sentence.undone)).toEqual([])
})

test('what was ruled in the phase of a rewind stands, until a rewind that is whole', () => {
  const { send, rule, play, historyOf } = fen()
  const give = (gb, reason) =>
    send('referee', { type: 'ruling', ruling: { do: 'adjust-treasury', regent: 'ann', gb, reason } })
  const undone = () =>
    ['early gift', 'late gift'].flatMap(
      (words) => search(everything(historyOf('ann')), { ...EVERYTHING, words }).map((sentence) => sentence.undone)[0],
    )
  const accounts = (history = historyOf('ann')) =>
    ledgerOf(history, 'ann', 1, history.length)
      .filter(({ when }) => when.phase !== 'maintenance')
      .map(({ change }) => change.gb)
  play(1)
  give(1, 'An early gift')
  rule('ann', 'law')
  play(1)
  give(2, 'A late gift')
  for (let rewinds = 0; rewinds < 2; rewinds++) {
    send('referee', { type: 'rewind', turn: 1, phase: 'round-1' })
    expect([undone(), accounts()]).toEqual([[false, true], [1]])
  }
  send('referee', { type: 'rewind', turn: 1, phase: 'round-1', whole: true })
  expect([undone(), accounts()]).toEqual([[true, true], []])
})

test('however a campaign is rewound, the turns share out its stream and the phases that stand run forward', () => {
  const moves = fc.array(fc.record({ phases: fc.integer({ min: 1, max: 6 }), back: fc.nat() }), { maxLength: 4 })
  const property = fc.property(moves, (rewinds) => {
    const { send, play, historyOf } = fen()
    const dateOf = (index) => ({
      turn: Math.floor(index / 4) + 1,
      phase: ['maintenance', 'round-1', 'round-2', 'round-3'][index % 4],
    })
    let played = 0
    for (const { phases, back } of rewinds) {
      play(phases)
      played = back % (played + phases)
      send('referee', { type: 'rewind', ...dateOf(played) })
    }
    const history = historyOf('spectator')
    const moments = history.turns().flatMap((turn) => history.spansOf(turn).flatMap((span) => history.between(...span)))
    expect(new Set(moments.map(({ n }) => n)).size).toBe(history.length - history.first + 1)
    expect(moments).toHaveLength(history.length - history.first + 1)
    expect(history.openingsAt(history.length).map((n) => history.gameAt(n).state.now)).toEqual(
      Array.from({ length: played + 1 }, (_, index) => dateOf(index)),
    )
  })
  fc.assert(property, { seed: 1, numRuns: 25 })
})

test('search, comparison and charts hold only what the viewer knows', () => {
  const { rule, play, historyOf } = fen()
  play(1)
  rule('wiz', 'source')
  play(1)
  const knownTo = (viewer) => {
    const history = historyOf(viewer)
    const [before, after] = history
      .openingsAt(history.length)
      .slice(1)
      .map((n) => history.gameAt(n).state)
    return {
      found: search(everything(history), {
        words: 'SOURCE',
        regent: 'wiz',
        province: 'Ash',
        topic: 'Land and holdings',
      }).length,
      changes: changesBetween(before, after, viewer).provinces.flatMap(({ changes }) => changes),
      charted: seriesOf(
        [...momentsToSample(history), history.length].map((n) => sampleOf(n, history.gameAt(n).state)),
        'Regency points',
      ).map(({ regent }) => regent),
    }
  }
  expect(knownTo('wiz')).toEqual({
    found: 1,
    changes: [{ fact: 'Source of Wiz', was: '2', is: '3' }],
    charted: ['wiz'],
  })
  expect(knownTo('spectator')).toEqual({ found: 0, changes: [], charted: [] })
  expect(TOPICS).toContain(topicOf('rewound'))
})

test('a seat owes a move until it is ready', () => {
  const { table, send } = fen()
  const taskOf = (seat) => dutyOf(table.summaryFor(seat), seat).task
  expect([taskOf('ann'), taskOf('spectator')]).toEqual(['Your move', 'Waiting for 2 regents'])
  send('ann', { type: 'orders', ...table.open, orders: [], ready: true })
  expect(taskOf('ann')).toBe('You are ready, and waiting for 1 regent')
})

test('the guide suggests only what a regent can pay for', () => {
  const inRound = (rp) => new Sight({ ...fen(rp).table.game.state, now: { turn: 1, phase: 'round-1' } }, 'ann')
  const kinds = (rp) => suggestionsFor(inRound(rp)).map(({ order }) => order.do)
  expect(kinds(20)).toEqual(['rule-holding', 'rule-province', 'ply-trade'])
  expect(kinds(0)).toEqual(['ply-trade'])
})

test('texts that are read together share their first uses', () => {
  const terms = glossAll(['A law holding costs RP.', 'So does a guild holding: 2 RP.']).map((pieces) =>
    pieces.flatMap(({ term }) => term ?? []),
  )
  expect(terms).toEqual([['law', 'rp'], ['guild']])
})

test('what befalls a regent’s land comes first in his news, though it does not name him', () => {
  const { rule, play, historyOf } = fen()
  play(1)
  rule('wiz', 'source')
  play(1)
  const history = historyOf('referee')
  const news = sentencesBetween(history, history.first, history.length).filter(
    ({ regents }) => !regents.includes('ann'),
  )
  expect(ownFirst(news, 'ann')[0].text).toContain('in Ash')
  expect(news[0].text).not.toContain('in Ash')
})

test('a regent is told of his wars, and of what he stands to lose', () => {
  const { state } = fen().table.game
  expect(threatsTo(new Sight(state, 'ann'))).toEqual([])
  const ash = state.provinces.get('Ash')
  const holdings = ash.holdings.map((holding) => ({ ...holding, contested: true }))
  const beset = {
    ...state,
    provinces: state.provinces.set('Ash', { ...ash, occupier: 'wiz', holdings }),
    regents: state.regents.set('ann', { ...state.regents.get('ann'), wars: ['wiz'] }),
  }
  expect(threatsTo(new Sight(beset, 'ann'))).toEqual([
    'At war with Wiz.',
    'Occupied: Ash, by Wiz.',
    'Contested: your law in Ash.',
  ])
})

test('glossing marks each term once, as a whole word, and changes no letter', () => {
  const text = 'A free action costs 1 RP, and an unlawful action 2 RP.'
  expect(gloss(text).flatMap(({ term }) => term ?? [])).toEqual(['free', 'rp', 'action'])
  for (const each of [text, ...Object.values(TERMS).map(({ meaning }) => meaning)])
    expect(
      gloss(each)
        .map((piece) => piece.text)
        .join(''),
    ).toBe(each)
})
