import { breadthOf, chartOf } from '@leyline/chart'
import { generateWorld, readScenario } from '@leyline/scenario'
import { expect, test } from 'vitest'
import { addProvince, inTurn, setBorder } from '../src/world/model/edits.ts'
import {
  addLand,
  cutLand,
  drawOutline,
  mergeProvinces,
  moveCorner,
  splitProvince,
  surveyed,
} from '../src/world/model/outlines.ts'
import { scenarioFrom, worldOf } from '../src/world/model/world.ts'

const box = (x, y, width = 100, height = 100) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
]
const row = worldOf({
  provinces: {
    Ash: { level: 2, shape: [box(0, 0)], borders: ['Elm'], holdings: { law: { duke: 1 } } },
    Elm: {
      level: 4,
      realm: 'Tarn',
      shape: [box(100, 0)],
      borders: ['Yew'],
      holdings: { law: { duke: 3 }, guild: { duke: 1 } },
    },
    Yew: { shape: [box(200, 0)] },
  },
  regents: {
    duke: { units: [{ kind: 'pikes', in: 'Elm' }], lines: { way: { path: ['Ash', 'Elm', 'Yew'], stops: ['Elm'] } } },
  },
})
const bordersIn = ({ provinces }) => Object.fromEntries(provinces.map(({ id, borders }) => [id, borders.join()]))
const areasIn = ({ provinces }) => provinces.map(({ shape }) => Math.round(breadthOf(shape) ** 2))

/** The borders, which must also be those that the map draws. */
function drawnBorders(world) {
  const beside = ({ edges }) => [...new Set(edges.flatMap(({ beyond }) => beyond ?? []))].sort().join()
  expect(Object.fromEntries([...chartOf(world.provinces).regions].map(([id, region]) => [id, beside(region)]))).toEqual(
    bordersIn(world),
  )
  return bordersIn(world)
}

test('a new outline gives way to its neighbours, and borders them', () => {
  const world = inTurn(addProvince('Oak', null), drawOutline('Oak', box(50, 80)))(row)
  expect(drawnBorders(world)).toEqual({ Ash: 'Elm,Oak', Elm: 'Ash,Oak,Yew', Yew: 'Elm', Oak: 'Ash,Elm' })
  expect(areasIn(world)).toEqual([10000, 10000, 10000, 8000])
  expect(() => drawOutline('Oak', box(210, 10, 50, 50))(world)).toThrow('no free land')
})

test('land is taken from a neighbour, or given to the sea', () => {
  const grown = addLand('Ash', box(90, 0, 110, 30))(row)
  expect([drawnBorders(grown), areasIn(grown)]).toEqual([
    { Ash: 'Elm,Yew', Elm: 'Ash,Yew', Yew: 'Ash,Elm' },
    [13000, 7000, 10000],
  ])
  expect(drawnBorders(cutLand('Elm', box(170, -10, 50, 120))(row))).toEqual({ Ash: 'Elm', Elm: 'Ash', Yew: '' })
  expect(() => addLand('Ash', box(90, -10, 120, 120))(row)).toThrow('leave nothing of Elm')
})

test('a corner moves in both outlines, and borders that were set by hand stay', () => {
  const world = inTurn(
    setBorder('Ash', 'Yew', true),
    setBorder('Ash', 'Elm', false),
    moveCorner([100, 0], [120, 0]),
  )(row)
  expect([bordersIn(world), areasIn(world)]).toEqual([{ Ash: 'Yew', Elm: 'Yew', Yew: 'Ash,Elm' }, [11000, 9000, 10000]])
})

test('a split hands the smaller side its borders', () => {
  const world = splitProvince(
    'Elm',
    [
      [170, 20],
      [170, 80],
    ],
    'Oak',
  )(row)
  expect(drawnBorders(world)).toEqual({ Ash: 'Elm', Elm: 'Ash,Oak', Yew: 'Oak', Oak: 'Elm,Yew' })
  expect([areasIn(world), world.provinces[3]]).toMatchObject([[10000, 7000, 10000, 3000], { realm: 'Tarn', level: 0 }])
  expect(() =>
    splitProvince(
      'Elm',
      [
        [20, 0],
        [20, 99],
      ],
      'Oak',
    )(row),
  ).toThrow('does not cross Elm')
})

test('a merge keeps what both had', () => {
  const world = mergeProvinces('Ash', 'Elm')(row)
  expect([drawnBorders(world), areasIn(world)]).toEqual([{ Ash: 'Yew', Yew: 'Ash' }, [20000, 10000]])
  expect(scenarioFrom(world)).toMatchObject({
    provinces: { Ash: { level: 4, holdings: { law: { duke: 3 }, guild: { duke: 1 } } } },
    regents: { duke: { units: [{ in: 'Ash' }], lines: { way: { path: ['Ash', 'Yew'] } } } },
  })
})

test('any province of a generated world can be split and merged again', () => {
  const world = worldOf(generateWorld({ seed: 'split', provinces: 20 }))
  for (const { id, at } of world.provinces) {
    const split = splitProvince(id, [at, [at[0] + 3, at[1] + 7]], 'New')(world)
    expect(split.provinces.at(-1).borders).toContain(id)
    const merged = mergeProvinces(id, 'New')(split)
    expect(bordersIn(merged)).toEqual(bordersIn(world))
    expect(merged.provinces.find((each) => each.id === id).shape).toHaveLength(1)
    expect(readScenario(scenarioFrom(merged)).warnings).toEqual([])
  }
})

test('a province that has only a place is split by the outline that the map made up', () => {
  const world = worldOf({ provinces: { Ash: { at: [0, 0], borders: ['Elm'] }, Elm: { at: [100, 0] } }, regents: {} })
  const split = inTurn(
    surveyed(chartOf(world.provinces)),
    splitProvince(
      'Ash',
      [
        [-9, 0],
        [9, 0],
      ],
      'Oak',
    ),
  )(world)
  expect(drawnBorders(split)).toEqual({ Ash: 'Elm,Oak', Elm: 'Ash,Oak', Oak: 'Ash,Elm' })
})
