import { botPlayers, play, selfPlay } from '@leyline/bots'
import { keyedDice } from '@leyline/rules/dice'
import { REFEREE } from '@leyline/rules/kernel'
import { accessOf, POTION } from '@leyline/rules/ley'
import type { Order } from '@leyline/rules/orders'
import { Sight } from '@leyline/rules/world'
import { readScenario } from '@leyline/scenario'
import { found, openStep } from '@leyline/turn'
import { expect, test } from 'vitest'
import { DEMO_SCENARIO, DEMO_SEASONS } from '../src/demo/index.ts'

const { setup, warnings } = readScenario(DEMO_SCENARIO)

test('the demo breaks no limit, and each province has a shape and a way in', () => {
  expect(warnings).toEqual([])
  expect(setup.provinces.filter(({ shape, borders, sea }) => !shape || borders.length + sea.length === 0)).toEqual([])
})

test.each(['first', 'second', 'third'])(
  'after its opening seasons, with the %s dice, both wizards have a network, and the first seat has gold to spend',
  (secret) => {
    const dice = keyedDice(secret)
    const { state } = [...selfPlay(found(setup, dice).game, dice, DEMO_SEASONS, botPlayers('', 0))].at(-1)!.outcome.game
    expect(state.domains.get('sylvane')!.gb).toBeGreaterThanOrEqual(5)
    for (const wizard of ['sylvane', 'morvane']) {
      const sight = new Sight(state, wizard)
      expect(sight.domain.items).toContain(POTION)
      expect([...accessOf(sight).values()].filter((level) => level >= 5).length).toBeGreaterThan(1)
    }
  },
)

test('Sylvane can find Morvane’s line in the capital, and sunder it', () => {
  const dice = keyedDice('demo')
  let { game } = found({ ...setup, start: { turn: 1, phase: 'round-1' } }, dice)
  const give = (order: Order) => {
    const { turn, phase } = openStep(game)!
    game = play(
      game,
      { viewer: 'sylvane', command: { type: 'orders', turn, phase, orders: [order], ready: true } },
      dice,
    ).outcome.game
    game = play(game, { viewer: REFEREE, command: { type: 'resolve', turn, phase } }, dice).outcome.game
  }
  give({ do: 'use-item', item: POTION, in: 'Orrow' })
  give({
    do: 'cast',
    spell: 'sunder-ley-line',
    in: 'Orrow',
    between: game.state.domains.get('sylvane')!.sightings[0]!.between,
  })
  expect(game.state.domains.get('morvane')!.lines.map(({ name }) => name)).toEqual(['Corpselight'])
})
