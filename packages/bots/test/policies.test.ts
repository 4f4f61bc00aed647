import type { GameEvent } from '@leyline/events'
import { keyedDice } from '@leyline/rules/dice'
import { maySee } from '@leyline/rules/kernel'
import { accessOf } from '@leyline/rules/ley'
import { powerOf, Sight, type Policy } from '@leyline/rules/world'
import { readScenario, type Scenario, type ScenarioRegent } from '@leyline/scenario'
import { found, openStep, replay } from '@leyline/turn'
import { expect, test } from 'vitest'
import { botPlayers, decideFor, richWorld, selfPlay, VARIANTS } from '../src/index.ts'

/** Five provinces in a row: three are Ada's, and two her unarmed neighbour's. */
function valley(ada: ScenarioRegent, bram: ScenarioRegent = {}): Scenario {
  const names = ['Ash', 'Beech', 'Cedar', 'Dale', 'Elm']
  const provinces = names.map((name, place) => {
    const ruler = place < 3 ? 'ada' : 'bram'
    const source = ada.caster && place === 0 ? { ada: 6 } : bram.caster && place === 4 ? { bram: 6 } : {}
    return [
      name,
      {
        level: 5,
        magic: 6,
        ruler,
        borders: names.slice(place + 1, place + 2),
        holdings: { law: { [ruler]: 3 }, source },
      },
    ]
  })
  return {
    provinces: Object.fromEntries(provinces),
    regents: { ada: { gb: 20, ...ada }, bram: { bot: 'passive', ...bram } },
  }
}

function playOut(scenario: Scenario, turns: number) {
  const dice = keyedDice('policies')
  const { game } = found(readScenario(scenario).setup, dice)
  const outcomes = [...selfPlay(game, dice, turns, botPlayers('', 0))].map(({ outcome }) => outcome)
  const events = outcomes.flatMap(({ entries }) => entries.map(({ event }) => event))
  const sight = new Sight(outcomes.at(-1)!.game.state, 'ada')
  const deeds = (regent: string) =>
    events.flatMap((event) =>
      event.type === 'order-resolved' && event.regent === regent && event.success ? event.kind : [],
    )
  return {
    events,
    sight,
    deeds,
    growth: powerOf(sight.lands(), 'ada') - powerOf(new Sight(game.state, 'ada').lands(), 'ada'),
  }
}

test('a passive regent answers events and starts nothing', () => {
  const { growth, deeds } = playOut(valley({ bot: 'passive' }), 8)
  expect(growth).toBe(0)
  expect(deeds('ada')).toContain('answer-event')
})

test('a builder grows in peace', () => {
  const { growth, deeds } = playOut(valley({ bot: 'builder' }), 8)
  expect(growth).toBeGreaterThan(10)
  expect(deeds('ada').filter((kind) => ['declare-war', 'contest', 'espionage'].includes(kind))).toEqual([])
})

test('an aggressor arms, and conquers a weak neighbour', () => {
  const { sight } = playOut(valley({ bot: 'aggressive' }), 16)
  expect(sight.realm().map(({ id }) => id)).toContain('Dale')
})

test.each<Policy>(['passive', 'builder', 'aggressive'])('the %s policy pays its way', (bot) => {
  const isUnpaid = (event: GameEvent) =>
    event.type === 'treasury-changed' &&
    event.regent === 'ada' &&
    event.items.some(({ label }) => label === 'Left unpaid')
  const { events } = playOut(valley({ bot, court: 'opulent' }), 12)
  expect(
    events.filter((event) => isUnpaid(event) || (event.type === 'units-lost' && event.reason === 'for want of pay')),
  ).toEqual([])
})

test('a wizard carries his source’s magic across his lands', () => {
  const { sight } = playOut(valley({ bot: 'builder', caster: { kind: 'arcane', level: 7 } }), 6)
  expect(accessOf(sight).get('Cedar')).toBe(6)
})

test('an aggressive wizard finds a rival’s line and sunders it, and its owner forges another', () => {
  const caster = { kind: 'arcane', level: 9 } as const
  const { events, deeds } = playOut(
    valley(
      {
        bot: 'aggressive',
        caster,
        items: ['ring-of-ley-discovery'],
        spells: ['sunder-ley-line'],
        lines: { east: { path: ['Ash', 'Beech', 'Cedar'] } },
      },
      { bot: 'builder', caster, gb: 60, lines: { west: { path: ['Elm', 'Dale', 'Cedar'] } } },
    ),
    8,
  )
  expect(deeds('ada')).toEqual(expect.arrayContaining(['use-item', 'sunder-ley-line']))
  const fate = events.flatMap((event) =>
    /^line-(sundered|forged)$/.test(event.type) && 'regent' in event && event.regent === 'bram' ? event.type : [],
  )
  expect(fate.lastIndexOf('line-forged')).toBeGreaterThan(fate.indexOf('line-sundered'))
})

test('a bot decides the same from its own replay as from the true state', () => {
  const options = VARIANTS.find(({ sources, bidding }) => sources === 'hidden' && bidding === 'declared')!
  const dice = keyedDice('sight')
  const founding = found({ ...richWorld('sight'), options }, dice)
  const played = [...selfPlay(founding.game, dice, 3, botPlayers('', 0))]
  for (const { id, bot } of founding.game.state.regents.values()) {
    const heard = ({ entries }: typeof founding) =>
      entries.filter(({ audience }) => maySee(id, audience)).map(({ event }) => event)
    let own = replay(heard(founding))
    for (const { viewer, command, outcome } of played) {
      if (viewer === id) expect(decideFor(new Sight(own.state, id), bot!, openStep(own)!)).toEqual(command)
      own = replay(heard(outcome), own)
    }
  }
})
