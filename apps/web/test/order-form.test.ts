import { decideFor } from '@leyline/bots'
import { keyedDice } from '@leyline/rules/dice'
import { REFEREE } from '@leyline/rules/kernel'
import { kindOf } from '@leyline/rules/orders'
import { DEFAULT_RULESET } from '@leyline/rules/ruleset'
import { Sight } from '@leyline/rules/world'
import { generateWorld, readScenario } from '@leyline/scenario'
import { execute, found, openStep } from '@leyline/turn'
import { expect, test } from 'vitest'
import { answersFor, ask, gapIn, valuesOf } from '../src/forms/questions.ts'
import { routerOver } from '../src/forms/route.ts'
import { chainOf } from '../src/orders/fallbacks.ts'
import { offersOf } from '../src/orders/offers.ts'

/** Each order that bots give in a seeded campaign, with what its regent could see. */
function* ordersOfBots(seed: string, turns: number) {
  const dice = keyedDice(seed)
  let { game } = found(readScenario(generateWorld({ seed, provinces: 24 })).setup, dice)
  const play = (seat, command) => (game = execute(game, seat, command, dice).game ?? game)
  for (let step = openStep(game); step.turn <= turns; step = openStep(game)) {
    for (const [index, regent] of [...game.state.waiting].entries()) {
      const sight = new Sight(game.state, regent)
      const command = decideFor(sight, index % 2 ? 'builder' : 'aggressive', step)
      for (const order of command.orders.flatMap(chainOf)) yield { sight, order }
      play(regent, { ...command, ready: false })
    }
    play(REFEREE, { type: 'resolve', ...step })
  }
}

test('the one form can write whatever a bot orders', () => {
  const written = new Set<string>()
  for (const { sight, order } of ordersOfBots('forms', 6)) {
    const kind = kindOf(DEFAULT_RULESET, order)
    const route = routerOver(sight.province, sight.ruleset.ley.seaMiles)
    const questions = ask(kind.fields, answersFor(kind.fields, order, route), offersOf(sight, kind), route)
    const { tentative, ...fields } = order
    expect(gapIn(questions), JSON.stringify(order)).toBeUndefined()
    expect({ ...kind.tag, ...valuesOf(questions) }).toEqual(fields)
    written.add(kind.id)
  }
  expect(written.size).toBeGreaterThan(15)
})
