import { expect, test } from 'vitest'
import { applied } from '../src/planner/drafts.ts'

const ordersOf = (letters) => [...letters].map((letter) => ({ do: letter }))

test.each([
  ['keeps an order that was given since', 'a', 'ab', 'ac', 'acb'],
  ['does not bring back one that was removed since', 'a', 'ab', '', 'b'],
  ['still removes what it removed', 'ab', 'b', 'abc', 'bc'],
  ['follows a change of sequence', 'ab', 'abc', 'ba', 'bac'],
  ['adds nothing twice once it is adopted', 'a', 'ab', 'ab', 'ab'],
  ['adds a second order like the first', 'a', 'aa', 'a', 'aa'],
  ['removes nothing if it has no base', undefined, 'ab', 'ac', 'acb'],
])('a draft %s', (_, base, planned, given, result) => {
  const draft = { base: base && ordersOf(base), orders: ordersOf(planned).map((order) => ({ order, fails: false })) }
  expect(applied(draft, ordersOf(given)).map(({ order }) => order)).toEqual(ordersOf(result))
})
