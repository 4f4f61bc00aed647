import fc from 'fast-check'
import { expect, test } from 'vitest'
import { remainsOf } from '../src/features/ley/breach.ts'
import { flow } from '../src/features/ley/network.ts'
import { isStraight, pathThrough, straightPath } from '../src/features/ley/path.ts'
import { borderOf, newHookUp, newSpan } from '../src/world/line.ts'
import { DEFAULT_OPTIONS } from '../src/world/ruleset/options.ts'

const seeded = { seed: 1, numRuns: 200 }
const place = fc.integer({ min: 0, max: 7 }).map(String)

test('access is the strongest source that any chain of lines reaches', () => {
  const sources = fc.uniqueArray(fc.record({ in: place, level: fc.nat(5) }), { selector: (source) => source.in })
  fc.assert(
    fc.property(
      sources,
      fc.array(fc.uniqueArray(place, { minLength: 2, maxLength: 3 }), { maxLength: 5 }),
      (sources, lines) => {
        const expected = new Map(sources.map((source) => [source.in, source.level]))
        for (const taps of lines.flatMap(() => lines)) {
          const best = Math.max(...taps.map((tap) => expected.get(tap) ?? 0))
          if (best > 0) for (const tap of taps) expected.set(tap, best)
        }
        expect(flow(sources, lines)).toEqual(expected)
      },
    ),
    seeded,
  )
})

test('a breach takes exactly the stretch between the nearest taps', () => {
  const path = [...'abcdefgh']
  fc.assert(
    fc.property(fc.subarray(path.slice(1, -1)), fc.nat(6), (hooks, cut) => {
      const span = newSpan('line', path, {}, null)
      const lines = [span, ...hooks.map((at) => newHookUp(at, 'line', at, {}))]
      const taps = ['a', ...hooks, 'h']
      const [near, far] = [taps.findLast((tap) => tap <= path[cut]), taps.find((tap) => tap > path[cut])]
      const pieces = [path.filter((id) => id <= near), path.filter((id) => id >= far)].filter(
        ({ length }) => length > 1,
      )
      const remains = remainsOf(span, borderOf(path[cut], path[cut + 1]), lines, DEFAULT_OPTIONS)
      expect(remains.map((piece) => [piece.name, piece.path])).toEqual(
        pieces.map((piece, at) => [['line', 'line-2'][at], piece]),
      )
    }),
    seeded,
  )
})

/** Squares named "x,y" on a board of 6 by 6. */
function square(id) {
  const [x, y] = id.split(',').map(Number)
  const beside = [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ]
  return {
    id,
    at: [x + 0.5, y + 0.5],
    shape: [
      [
        [x, y],
        [x + 1, y],
        [x + 1, y + 1],
        [x, y + 1],
      ],
    ],
    borders: beside.filter((at) => at.every((n) => n >= 0 && n < 6)).map(String),
    sea: [],
  }
}

test('the straight path runs under the segment from centre to centre', () => {
  expect(straightPath(square, '0,0', '2,1', 150)).toEqual(['0,0', '1,0', '1,1', '2,1'])
  expect(isStraight(square, ['0,0', '1,0', '2,0', '2,1'], 150)).toBe(false)
})

test('a segment through a corner passes through either province beside it', () => {
  expect(isStraight(square, ['0,0', '1,0', '1,1'], 150)).toBe(true)
  expect(isStraight(square, ['0,0', '0,1', '1,1'], 150)).toBe(true)
  expect(isStraight(square, ['0,0', '1,0', '2,0', '2,1', '2,2'], 150)).toBe(false)
})

test('between any two squares there is a straight path, and it is the one offered', () => {
  const id = fc.tuple(fc.nat(5), fc.nat(5)).map(String)
  fc.assert(
    fc.property(id, id, (from, to) => {
      fc.pre(from !== to)
      expect(isStraight(square, straightPath(square, from, to, 150), 150)).toBe(true)
    }),
    seeded,
  )
})

test('a path through waypoints never doubles back', () => {
  expect(pathThrough(square, ['0,0', '3,0', '1,0', '1,2'], 150)).toEqual(['0,0', '1,0', '1,1', '1,2'])
})
