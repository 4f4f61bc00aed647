import { expect, test } from 'vitest'
import { markdown } from '../src/letters/markdown.ts'
import { lettersHolding } from '../src/letters/search.ts'
import { readersOf, subjectsOf, threadsOf } from '../src/letters/threads.ts'

test('Markdown is rendered, and a link opens apart from the page', () => {
  expect(markdown.render('**Hail**\n[map](https://example.org/a)')).toBe(
    '<p><strong>Hail</strong><br>\n<a href="https://example.org/a" target="_blank" rel="noopener noreferrer nofollow ugc">map</a></p>\n',
  )
})

test.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '[x](javascript:alert(1))',
  '[x](JaVa&#115;cript:alert(1))',
  '[x](data:text/html,hello)',
  '[x](/api/session)',
  '[x](//example.org)',
  '<javascript:alert(1)>',
  '```"><img src=x>\ncode\n```',
])('%j makes no link, image or script', (text) => {
  expect(markdown.render(text)).not.toMatch(/<(a|img|script)\b/)
})

test('an image is a link, and is never fetched', () => {
  expect(markdown.render('![spy](https://example.org/p.png)')).toMatch(/^<p>!<a href=/)
})

test('nesting is bounded', () => {
  expect(markdown.render('>'.repeat(20_000)).match(/<blockquote>/g).length).toBeLessThanOrEqual(20)
})

test('a thread is its regents, whoever writes, and the referee joins any without splitting it', () => {
  const said = [
    ['b', ['a']],
    ['a', ['b', 'c']],
    ['a', 'all'],
    ['a', ['referee']],
    ['referee', ['b', 'a']],
  ]
  const threads = threadsOf(said.map(([from, to], index) => ({ n: index + 1, event: { from, to } })))
  expect(threads.map(({ recipients, letters }) => [recipients, letters.map(({ n }) => n)])).toEqual([
    ['all', [3]],
    ['ooc', []],
    [
      ['a', 'b'],
      [1, 5],
    ],
    [['a'], [4]],
    [['a', 'b', 'c'], [2]],
  ])
  expect(readersOf(['a'], 'a')).toEqual(['referee'])
})

const THREADS = threadsOf(
  [
    { from: 'a', to: ['b'], subject: 'The ford', text: 'Meet me at Ælfgar’s mill.' },
    { from: 'b', to: ['a'], subject: 'Grain', text: 'The mill is burnt.' },
    { from: 'c', to: 'all', ooc: true, text: 'Is the mill a holding?' },
    { from: 'a', to: ['b'], subject: 'The ford', text: 'Then at the bridge.' },
  ].map((event, index) => ({ n: index + 1, event })),
)

test('a thread lists each of its subjects once, the latest first', () => {
  expect(THREADS.map(subjectsOf)).toEqual([[], [], ['The ford', 'Grain']])
})

test.each([
  ['mill', [1, 2, 3]],
  ["AELFGAR'S", [1]],
  ['bridge ford', [4]],
  ['mill Corvin', [3]],
  ['brenna', [1, 2, 4]],
  ['.*', []],
])('a search for %j finds the letters %j', (typed, found) => {
  const nameOf = (seat) => ({ a: 'Aldric', b: 'Brenna', c: 'Corvin' })[seat]
  expect(lettersHolding(typed, THREADS, nameOf).map(({ n }) => n)).toEqual(found)
})
