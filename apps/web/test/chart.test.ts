import { chartFor, chartOf, distance, encloses, regionAt, touches, type Land } from '@leyline/chart'
import { layOut } from '@leyline/chart/layout'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

const land = (id: string, more: Partial<Land> = {}): Land => ({
  id,
  realm: null,
  at: null,
  shape: null,
  borders: [],
  ...more,
})

/** Provinces in a honeycomb, known only by their borders. */
function honeycomb(columns: number, rows: number): Land[] {
  const steps = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
    [1, -1],
    [-1, 1],
  ] as const
  return Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)]
    const beside = steps
      .map(([dx, dy]) => [x + dx, y + dy] as const)
      .filter(([a, b]) => a >= 0 && a < columns && b >= 0 && b < rows)
    return land(`${x},${y}`, { borders: beside.map((place) => place.join()) })
  })
}

const square = (x: number): Land['shape'] => [
  [
    [x, 0],
    [x + 10, 0],
    [x + 10, 10],
    [x, 10],
  ],
]

describe('a layout from borders alone', () => {
  test('is the same every time', () => {
    expect(layOut(honeycomb(7, 5))).toEqual(layOut(honeycomb(7, 5)))
  })

  test.each([
    [4, 3],
    [12, 9],
    [40, 25],
  ])('draws neighbours side by side on a map of %i by %i', (columns, rows) => {
    const lands = honeycomb(columns, rows)
    const { regions } = chartOf(lands, null, layOut)
    const drawn = lands.flatMap(({ id, borders }) =>
      borders.map((other) => touches(regions.get(id)!, regions.get(other)!)),
    )
    expect(drawn.filter(Boolean).length / drawn.length).toBeGreaterThan(0.97)
  })

  test('keeps a realm in one piece, though it has no borders', () => {
    const lands = Array.from({ length: 24 }, (_, index) => land(`${index}`, { realm: `Realm ${index % 4}` }))
    const at = layOut(lands)
    for (const { id, realm } of lands) {
      const gap = (other: Land) => distance(at.get(id)!, at.get(other.id)!)
      const [, nearest] = lands.toSorted((a, b) => gap(a) - gap(b))
      expect(nearest?.realm).toBe(realm)
    }
  })
})

describe('a chart', () => {
  test('gives every province a region of its own around its seal, however they are placed and joined', () => {
    const place = fc.option(fc.tuple(fc.integer({ min: 0, max: 6 }), fc.integer({ min: 0, max: 3 })))
    const worlds = fc.array(fc.record({ at: place, links: fc.array(fc.nat(), { maxLength: 3 }) }), {
      minLength: 1,
      maxLength: 25,
    })
    fc.assert(
      fc.property(worlds, (drafts) => {
        const joined = (a: number, b: number) => a !== b && drafts[a]!.links.some((link) => link % drafts.length === b)
        const lands = drafts.map(({ at }, a) =>
          land(`${a}`, { at, borders: drafts.flatMap((_, b) => (joined(a, b) || joined(b, a) ? `${b}` : [])) }),
        )
        const regions = [...chartOf(lands, null, layOut).regions.values()]
        expect(regions.map(({ at }) => regionAt(regions, at)?.id)).toEqual(lands.map(({ id }) => id))
      }),
      { seed: 1, numRuns: 300 },
    )
  })

  test('keeps given places, and ends the land at a coast', () => {
    const { regions } = chartOf([
      land('Ash', { at: [0, 0], borders: ['Elm'] }),
      land('Elm', { at: [50, 0], borders: ['Ash'] }),
    ])
    const ash = regions.get('Ash')!
    expect(ash.at).toEqual([0, 0])
    expect(new Set(ash.edges.map(({ beyond }) => beyond))).toEqual(new Set(['Elm', null]))
    expect(encloses(ash.shape, [-80, 0])).toBe(false)
  })

  test('keeps given shapes, and finds their centres and the edge that they share', () => {
    const west = chartOf([land('West', { shape: square(0) }), land('East', { shape: square(10) })]).regions.get('West')!
    expect(west).toMatchObject({ at: [5, 5], shape: square(0) })
    expect(west.edges.filter(({ beyond }) => beyond === 'East').map(({ points }) => points)).toEqual([
      [
        [10, 0],
        [10, 10],
      ],
    ])
  })

  test('keeps provinces that have no place off the referee’s picture', () => {
    const { regions } = chartFor(honeycomb(3, 3), { width: 2000, height: 1000 })
    expect(Math.min(...[...regions.values()].map(({ box }) => box.left))).toBeGreaterThan(2000)
  })

  test('is made again only when the land changes', () => {
    const chart = chartFor(honeycomb(3, 3), null)
    expect(chartFor(honeycomb(3, 3), null)).toBe(chart)
    expect(chartFor([land('0,0', { at: [1, 1] }), ...honeycomb(3, 3).slice(1)], null)).not.toBe(chart)
  })
})
