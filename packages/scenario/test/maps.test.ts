import { topology } from 'topojson-server'
import { describe, expect, test } from 'vitest'
import { generateWorld } from '../src/index.ts'
import { boxOf, encloses } from '../src/maps/plane.ts'
import { bordersIn, fixture, importing, saying } from './importing.ts'

const box = (x, y, width = 1, height = 1) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
  [x, y],
]
const feature = (properties, ...coordinates) => ({
  type: 'Feature',
  properties,
  geometry: { type: 'Polygon', coordinates },
})
const collection = (...features) => ({ type: 'FeatureCollection', features })

describe('Azgaar’s exports', () => {
  // Each digit is a cell of that province, 0 is wild land, and a dot is sea.
  const picture = ['.......', '.112.3.', '.142.3.', '.00....', '.......']
  const width = picture[0].length
  const cells = picture.flatMap((row, y) =>
    [...row].map((mark, x) => ({
      x,
      y,
      id: y * width + x,
      isLand: mark !== '.',
      province: Number(mark) || 0,
      neighbours: [
        [-1, 0],
        [1, 0],
        [0, -1],
        [0, 1],
      ]
        .filter(([dx, dy]) => picture[y + dy]?.[x + dx])
        .map(([dx, dy]) => (y + dy) * width + x + dx),
    })),
  )
  const full = {
    info: { mapName: 'Smallholm' },
    settings: { distanceUnit: 'km', distanceScale: '10' },
    pack: {
      cells: cells.map(({ x, y, id, isLand, province, neighbours }) => ({
        i: id,
        c: neighbours,
        v: box(x, y)
          .slice(1)
          .map(([vx, vy]) => vy * (width + 1) + vx),
        h: province === 2 ? 80 : isLand ? 25 : 5,
        biome: province === 3 ? 12 : 4,
        pop: 10,
        province,
      })),
      vertices: Array.from({ length: (width + 1) * 6 }, (_, i) => ({
        p: [(i % (width + 1)) * 10, Math.floor(i / (width + 1)) * 10],
      })),
      provinces: [
        0,
        { i: 1, name: 'Oak', state: 1 },
        { i: 2, name: 'Elm', state: 1 },
        { i: 3, name: 'Isle', state: 2 },
        { i: 4, name: 'Oak', state: 2 },
        { i: 5, name: 'Gone', removed: true },
      ],
      states: [
        { i: 0, name: 'Neutrals' },
        { i: 1, name: 'Norland', color: '#aabbcc' },
        { i: 2, name: 'Sund' },
      ],
    },
  }
  const geojson = collection(
    ...cells.map(({ x, y, id, isLand, province, neighbours }) =>
      feature(
        {
          id,
          type: isLand ? 'island' : 'ocean',
          height: 100,
          biome: 4,
          population: 9,
          state: province > 2 ? 2 : 1,
          province,
          neighbors: neighbours,
        },
        box(x, -y, 1, -1),
      ),
    ),
  )
  const csv =
    'Id,Province,Full Name,State,Area km2,Total Population\n3,Isle,Isle Parish,Sund,1,400\n1,Oak,Oak County,Norland,3,1600\n2,Elm,Elm County,Norland,2,400\n4,Oak,Oak March,Norland,1,0'

  test('the full JSON gives shapes, borders, crossings, terrain and regents', async () => {
    const { scenario, warnings } = await importing({ 'map.json': full })
    expect(scenario.name).toBe('Smallholm')
    expect(bordersIn(scenario)).toEqual({ Oak: 'Elm,Oak 2', Elm: 'Oak,Oak 2', Isle: '', 'Oak 2': 'Elm,Oak' })
    expect(scenario.provinces).toMatchObject({
      Elm: { terrain: 'mountains', ruler: 'Norland' },
      Isle: { terrain: 'swamp', sea: { Elm: 62 } },
    })
    expect(scenario.regents).toMatchObject({ Norland: { colour: '#aabbcc', gb: 10 }, Sund: {} })
    for (const { shape, at } of Object.values(scenario.provinces))
      expect([shape.length, encloses(shape, at)]).toEqual([1, true])
    expect(warnings).toEqual(saying(/2 of the 10 land cells/))
  })

  test('the cells take their names from the CSV by id, with north up', async () => {
    const { scenario, totals } = await importing({ 'cells.geojson': geojson, 'provinces.csv': csv })
    expect(totals).toMatchObject({ provinces: 4, realms: 2, regents: 2, borders: 3, seaCrossings: 1 })
    expect(scenario.provinces).toMatchObject({
      Oak: { level: 6 },
      Elm: { level: 3 },
      Isle: { sea: { Elm: 69 } },
      'Oak (Norland)': { level: 0 },
    })
    expect(scenario.provinces.Oak.at[1]).toBeLessThan(scenario.provinces['Oak (Norland)'].at[1])
  })

  test.each([
    [1.8, 3.281],
    [1.5, 1],
    [2, 1],
    [2.2, 0.5468],
  ])('heights to the power of %s, at %s to a metre, give the same terrain', async (exponent, unit) => {
    const heights = { 0: 21, 1: 30, 2: 70, 3: 50, 4: 24 }
    const features = geojson.features.map(({ properties, ...rest }) => ({
      ...rest,
      properties: { ...properties, height: Math.round((heights[properties.province] - 18) ** exponent * unit) },
    }))
    const { scenario } = await importing({ 'cells.geojson': collection(...features) })
    expect(Object.values(scenario.provinces).map(({ terrain }) => terrain)).toEqual([
      'plains',
      'mountains',
      'hills',
      'plains',
    ])
  })

  test('the cells alone are numbered', async () => {
    const { scenario, warnings } = await importing({ 'cells.geojson': geojson })
    expect(scenario.provinces['Province 3'].ruler).toBe('State 2')
    expect(warnings).toEqual(saying(/together with the provinces CSV/))
  })

  test('the full JSON of older versions gives the same', async () => {
    const {
      pack: { vertices, ...pack },
      ...rest
    } = full
    expect(await importing({ 'map.json': { ...rest, cells: pack, vertices } })).toEqual(
      await importing({ 'map.json': full }),
    )
  })

  test('a null is no name, and a name that cannot be stored is refused with its place', async () => {
    const states = full.pack.states.map((state) => ({ ...state, color: null }))
    const { scenario } = await importing({
      'isles.json': { ...full, info: { mapName: null }, pack: { ...full.pack, states } },
    })
    expect([scenario.name, Object.keys(scenario.regents)]).toEqual(['Isles', ['Norland', 'Sund']])
    await expect(importing({ 'isles.json': { ...full, info: { mapName: 'A\0' } } })).rejects.toThrow(
      'isles.json › info › mapName: A name cannot hold a NUL',
    )
    await expect(importing({ 'm.geojson': collection(feature({ name: 'A\0' }, box(0, 0))) })).rejects.toThrow(
      /^m.geojson, feature 1: .* holds a NUL/,
    )
  })

  test('the minimal export says which to make', async () => {
    await expect(importing({ 'map.json': { ...full, pack: { provinces: full.pack.provinces } } })).rejects.toThrow(
      'JSON: full',
    )
  })
})

describe('any GeoJSON', () => {
  const map = collection(
    feature({ NAME: 'Long', state: 'Norland', terrain: 'Wooded hills' }, box(0, 0, 2)),
    feature({ NAME: 'Left', state: 'Norland', level: 5 }, box(0, 1)),
    feature({ NAME: 'Right', state: 'Sund' }, box(1.004, 1.003)),
    feature({ NAME: 'Corner', state: 'Sund' }, box(-1, -1)),
    { type: 'Feature', properties: { NAME: 'A town' }, geometry: { type: 'Point', coordinates: [0, 0] } },
  )

  test('finds borders along part of an edge and across a slip of the pen, but not at a corner', async () => {
    const { scenario, warnings } = await importing({ 'm.geojson': map })
    expect(bordersIn(scenario)).toEqual({ Long: 'Left,Right', Left: 'Long,Right', Right: 'Left,Long', Corner: '' })
    expect(scenario.provinces).toMatchObject({
      Long: { terrain: 'hills', ruler: 'Norland', level: 3 },
      Left: { level: 5 },
    })
    expect(warnings).toEqual(saying(/not polygons.*: 5/))
  })

  test.each([undefined, 1e4])(
    'is read alike as TopoJSON (quantised to %s), of which one layer is taken',
    async (steps) => {
      const states = collection(feature({ NAME: 'All' }, box(-1, -1, 4, 4)))
      const files = { 'm.topojson': topology({ states, counties: structuredClone(map) }, steps) }
      const { scenario, layers } = await importing(files)
      expect(bordersIn(scenario)).toEqual(bordersIn((await importing({ 'm.geojson': map })).scenario))
      expect(layers).toMatchObject([
        { name: 'states', chosen: false },
        { name: 'counties', chosen: true },
      ])
      expect(Object.keys((await importing(files, { layers: ['States'] })).scenario.provinces)).toEqual(['All'])
      await expect(importing(files, { layers: ['rivers'] })).rejects.toThrow(
        'has no layer called "rivers". It has "states" and "counties".',
      )
    },
  )

  test('may cross longitude 180, cut there or not', async () => {
    const cut = JSON.parse(fixture('across-180.geojson'))
    const uncut = collection(
      ...cut.features.with(
        1,
        feature({ name: 'Dateland' }, [
          [176, 60],
          [-176, 60],
          [-176, 64],
          [176, 64],
        ]),
      ),
    )
    for (const data of [cut, uncut]) {
      const { scenario } = await importing({ 'm.geojson': data })
      expect(bordersIn(scenario)).toEqual({
        Westmarch: 'Dateland',
        Dateland: 'Eastmarch,Westmarch',
        Eastmarch: 'Dateland',
      })
      const [left, top, right, bottom] = boxOf(Object.values(scenario.provinces).flatMap(({ shape }) => shape.flat()))
      expect((right - left) / (bottom - top)).toBeCloseTo(4 * Math.cos((62 * Math.PI) / 180), 1)
    }
  })

  test('is not refused for one broken feature, and takes rings at any depth', async () => {
    const data = JSON.parse(fixture('null-coordinates.geojson'))
    data.features[1].geometry.type = 'MultiPolygon'
    const { scenario, warnings } = await importing({ 'm.geojson': data })
    expect(bordersIn(scenario)).toEqual({ A: 'B', B: 'A' })
    expect(warnings.filter((warning) => warning.includes('"C"'))).toEqual([
      'm.geojson: "C" (feature 3) has no outline, and was left out.',
    ])
  })

  test('keeps holes, and joins features of one name', async () => {
    const ring = feature({ shapeName: 'Ring' }, box(0, 0, 3, 3), box(1, 1))
    const { scenario } = await importing({
      'm.json': collection(ring, feature({ shapeName: 'Core' }, box(1, 1)), feature({ shapeName: 'Core' }, box(9, 9))),
    })
    const { Ring, Core } = scenario.provinces
    expect([Ring.borders, Core.shape.length, encloses(Ring.shape, Ring.at)]).toEqual([['Core'], 2, true])
  })

  test('gives back the borders of a generated world', async () => {
    const world = generateWorld({ seed: 'drawn', provinces: 80 })
    const features = Object.entries(world.provinces).map(([name, { shape }]) => feature({ name }, ...shape))
    expect(bordersIn((await importing({ 'm.geojson': collection(...features) })).scenario)).toEqual(bordersIn(world))
  })

  test('is matched to a table by name, whose figures stand', async () => {
    const files = { 'm.geojson': map, 't.csv': 'Province,Level,Law\nLEFT,2,A (2)\nRihgt,4,' }
    const { scenario, unmatchedNames } = await importing(files)
    expect(scenario.provinces.LEFT).toMatchObject({ level: 2, ruler: 'A', borders: ['Long', 'Right'] })
    expect(unmatchedNames).toMatchObject([
      { name: 'Rihgt', place: 't.csv, row 3', suggestions: ['Right', 'Long', 'Corner'] },
    ])
    const settled = await importing(files, { names: [{ name: 'Rihgt', match: 'Right' }] })
    expect([settled.totals.provinces, settled.scenario.provinces.Right.level, settled.unmatchedNames]).toEqual([
      4,
      4,
      [],
    ])
  })

  test.each([
    [collection(feature({ area: 3 }, box(0, 0))), 'no property for the province’s name'],
    [
      collection(
        feature({ name: 'A' }, [
          [0, 0],
          [1, 'x'],
          [1, 1],
        ]),
      ),
      'has no polygons',
    ],
    [collection(), 'has no polygons'],
    [{ type: 'Point' }, 'not a GeoJSON FeatureCollection'],
    [[1], 'is not a scenario, GeoJSON'],
  ])('is refused with its cause (%#)', async (data, message) => {
    await expect(importing({ 'm.json': data })).rejects.toThrow(message)
  })
})
