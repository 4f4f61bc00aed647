import { describe, expect, test } from 'vitest'
import { oddsOf } from '../src/kernel/dice/check.ts'
import { facesFromKey, keyedDice } from '../src/kernel/dice/dice.ts'
import { parseFormula } from '../src/kernel/dice/formula.ts'

const when = { turn: 3, phase: 'round-2' }
const d20 = { roller: 'a', label: 'action', place: '1', sides: 20 }

describe('keyed dice', () => {
  const dice = keyedDice('secret')

  test('give each regent, phase, epoch and campaign a key of its own', () => {
    const keys = [
      dice.key('a', when),
      dice.key('b', when),
      dice.key('a', { ...when, turn: 4 }),
      dice.key('a', { ...when, phase: 'round-3' }),
      dice.key('a', { ...when, epoch: 1 }),
      keyedDice('other').key('a', when),
    ]
    expect(new Set(keys).size).toBe(keys.length)
  })

  test('roll dissipation with the key of round 3', () => {
    expect(dice.key('a', { turn: 3, phase: 'dissipation' })).toBe(dice.key('a', { turn: 3, phase: 'round-3' }))
  })

  test('follow from the key, whatever was rolled before', () => {
    dice.faces({ ...d20, place: '2' }, 5, when)
    expect(dice.faces(d20, 2, when)).toEqual(facesFromKey(dice.key('a', when), d20, 2))
  })

  test('are even across their faces', () => {
    const counts = Array(20).fill(0)
    for (const face of facesFromKey('key', d20, 10_000)) counts[face - 1]++
    const chiSquared = counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0)
    expect(chiSquared).toBeLessThan(43.8) // 19 degrees of freedom, p = 0.001
  })
})

test.each([null, 'advantage', 'disadvantage'])('the odds of a check with edge %s agree with enumeration', (edge) => {
  const faces = Array.from({ length: 20 }, (_, face) => face + 1)
  const keep = { advantage: Math.max, disadvantage: Math.min }[edge] ?? ((first) => first)
  for (let target = -2; target <= 26; target++) {
    const wins = faces.flatMap((a) => faces.filter((b) => keep(a, b) + 2 >= target)).length
    expect(oddsOf({ target, edge, modifiers: [{ label: '', amount: 2 }] })).toBeCloseTo(wins / 400)
  }
})

test.each([
  ['d3-2', { count: 1, sides: 3, bonus: -2 }],
  ['2d8+2', { count: 2, sides: 8, bonus: 2 }],
  ['0', { count: 0, sides: 1, bonus: 0 }],
])('the formula %s is read', (text, formula) => {
  expect(parseFormula(text)).toEqual(formula)
})
