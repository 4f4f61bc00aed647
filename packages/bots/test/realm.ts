import { commandSchemas } from '@leyline/campaign'
import { keyedDice } from '@leyline/rules/dice'
import { mergeParts, readScenario } from '@leyline/scenario'
import { execute, found } from '@leyline/turn'
import { expect } from 'vitest'

export const dice = keyedDice('realm')
const land = (ruler, borders, law = 2) => ({ level: 3, ruler, borders, holdings: { law: { [ruler]: law } } })
export const army = (place, count) => Array(count).fill({ kind: 'knights', in: place })

/** Ada's bot rules three provinces, between Bram's and Cole's. */
const MARCH = {
  start: { turn: 1, phase: 'round-1' },
  provinces: {
    Ash: land('ada', ['Birch', 'Elm', 'Fir']),
    Birch: land('ada', ['Cedar']),
    Cedar: land('ada', []),
    Elm: land('bram', []),
    Fir: land('cole', []),
  },
  regents: {
    ada: { bot: 'builder', bloodline: 16, gb: 40, rp: 40 },
    bram: { bloodline: 16, gb: 90, rp: 40 },
    cole: { bloodline: 16 },
  },
}

/** That world with some changes, after some commands, each with its seat. */
export function realm(changes, ...commands) {
  const { game } = found(readScenario(mergeParts([MARCH, changes])).setup, dice)
  return commands.reduce((before, [seat, command]) => after(before, seat, command), game)
}

export function after(game, seat, command) {
  const outcome = execute(game, seat, commandSchemas[command.type].parse({ ...game.state.now, ...command }), dice)
  expect(outcome.message).toBeUndefined()
  return outcome.game
}
