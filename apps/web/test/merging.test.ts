import { expect, test } from 'vitest'
import { furthest, mergePlans, reconciled } from '../src/devices/merging.ts'

const phase = (round, ...kinds) => ({
  turn: 1,
  phase: `round-${round}`,
  orders: kinds.map((kind) => ({ order: { do: kind }, fails: false })),
  base: [],
})

test('a mark that one device moved stands, even backwards, and of two the further', () => {
  expect([reconciled(5, 2, 5, furthest), reconciled(5, 5, 2, furthest), reconciled(5, 7, 9, furthest)]).toEqual([
    2, 2, 9,
  ])
  expect([reconciled(undefined, 3, undefined, furthest), reconciled(undefined, undefined, 4, furthest)]).toEqual([3, 4])
})

test('plans that two devices changed keep what each added, and lose what either removed', () => {
  const base = [phase(1, 'a', 'b'), phase(2, 'c')]
  const mine = [phase(1, 'a', 'mine'), phase(3, 'd')]
  const theirs = [phase(1, 'b', 'theirs'), phase(2, 'c')]
  expect(reconciled(base, mine, theirs, mergePlans)).toEqual([phase(1, 'theirs', 'mine'), phase(3, 'd')])
})

test('a plan that was cleared stays cleared, but for what the other device has added since', () => {
  const base = [phase(1, 'a')]
  expect(reconciled(base, [], base, mergePlans)).toEqual([])
  expect(reconciled(base, [], [...base, phase(2, 'b')], mergePlans)).toEqual([phase(2, 'b')])
})
