import { describe, expect, test } from 'vitest'
import { boxOf, generateWorld } from '../src/index.ts'
import { bordersIn, fixture, importing, saying } from './importing.ts'

const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200">${body}</svg>`
const drawn = (body, table, choices) => importing({ 'm.svg': svg(body), ...(table && { 't.csv': table }) }, choices)
const square = (x, more = '', y = 0) => `<rect x="${x}" y="${y}" width="100" height="100" ${more}/>`
const ROW = { Ash: 'Elm', Elm: 'Ash,Yew', Yew: 'Elm' }
const THREE = square(0, 'id="Ash"') + square(100, 'id="Elm"') + square(200, 'id="Yew"')
const segmentsOf = ({ shape }) =>
  shape.flatMap((ring) => ring.map((point, at) => [point, ring.at(at - 1)].map(String).sort().join()))

test('an Inkscape map gives its provinces, and not its sea or its river', async () => {
  const { scenario, layers } = await importing({ 'm.svg': fixture('two-provinces.svg') })
  expect(bordersIn(scenario)).toEqual({ Oakmere: 'Saltby', Saltby: 'Oakmere' })
  expect(layers.map(({ name, chosen }) => [name, chosen])).toEqual([
    ['Sea', false],
    ['Provinces', true],
    ['Rivers', false],
  ])
  const { Oakmere, Saltby } = scenario.provinces
  const shared = segmentsOf(Oakmere).filter((segment) => segmentsOf(Saltby).includes(segment))
  expect(shared.length).toBe(segmentsOf(Oakmere).length - 3)
})

describe('three provinces in a row', () => {
  test.each(
    Object.entries({
      'named by ids': THREE,
      'over a sea, with towns': `<rect width="100%" height="100%"/>${THREE}<circle cx="50" cy="50" r="4" id="Ashby"/>`,
      'named by the text inside': `<g>${square(0, 'id="rect1"')}${square(100)}${square(200, 'id="p3"')}</g>
        <g id="Labels"><text x="30" y="50">Ash</text><text x="30" y="80" font-size="6">a ford</text>
        <text transform="translate(150 50)" text-anchor="middle"><tspan>E</tspan><tspan>lm</tspan></text>
        <text><tspan x="230" y="50">Yew</tspan></text></g>`,
      'named by labels and titles': `${square(0, 'inkscape:label="Ash"')}<a><title>Elm</title>${square(100)}</a>${square(200, 'data-name="Yew" id="x1"')}`,
      'under nested transforms': `<g transform="translate(100),scale(2)"><g transform="rotate(90)"><path id="Ash" d="M0 0h50v50H0z"/></g>
        <polygon id="Elm" points="0,0 50,0 50,50 0,50"/><polyline id="Yew" transform="matrix(1,0,0-1,50,50)" fill="none" points="0,0 50,0 50,50 0,50 0,0"/></g>`,
      'as symbols that are flipped': ['Ash', 'Elm_1_', 'Yew']
        .map(
          (
            id,
            at,
          ) => `<symbol id="${id}" viewBox="-5 -5 10 10"><polygon fill="none" points="-5,-5 5,-5 5,5 -5,5"/></symbol>
            <use xlink:href="#${id}" x="-50" y="-50" width="100" height="100" transform="matrix(1 0 0 -1 ${at * 100} 0)"/>`,
        )
        .join(''),
      'with islands': `<g id="Lands"><g id="Ash">${square(0)}${square(0, '', 300)}</g>${square(100, 'id="Elm"')}<path id="Yew" d="M200 0h100v100H200zm0 300h9v9h-9z"/></g>`,
      'with gaps and overlaps': square(0, 'id="Ash"') + square(103, 'id="Elm"', 2) + square(200, 'id="Yew"', -1),
      'under their realm, and over an old draft': `<style>.old { display: none }</style><g class="old">${square(9, 'id="Oak"')}</g>
        <g id="Shires">${THREE}</g><g id="Realms"><rect id="Eastmark" width="300" height="100" fill="none"/></g>`,
      'in a layer to a realm': `<g id="West">${square(0, 'id="Ash"')}${square(100, 'id="Elm"')}</g><g id="East">${square(200, 'id="Yew"')}<path d="M210 9l30 40l40-9" style="fill:none"/></g>`,
      'drawn twice': `<g id="fills">${square(0)}${square(100)}${square(200)}</g><g id="outlines">${THREE}</g>`,
    }),
  )('%s', async (_, body) => {
    expect(bordersIn((await drawn(body)).scenario)).toEqual(ROW)
  })

  test('in a page, whose script is not run and whose links are not followed', async () => {
    const page = `<!doctype html><title>Map</title><script>throw 1 < 2</script><p>Hello<br><svg>${square(0)}</svg>
      ${svg(`${THREE}<use href="other.svg#Oak"/><image href="file:///nowhere.png"/><g id="a"><use href="#a"/></g>`)}`
    expect(bordersIn((await importing({ 'map.html': page })).scenario)).toEqual(ROW)
  })
})

test('north stays up, and provinces that meet at a corner share no border', async () => {
  const { scenario } = await drawn(square(0, 'id="Ash"') + square(101, 'id="Elm"', 101))
  expect(bordersIn(scenario)).toEqual({ Ash: '', Elm: '' })
  expect(scenario.provinces.Ash.at[1]).toBeLessThan(scenario.provinces.Elm.at[1])
})

test('arcs are followed', async () => {
  const { scenario } = await drawn('<path id="Ash" d="M0 0a50 50 0 0 1 100 0z"/>')
  const [left, top, right, bottom] = boxOf(scenario.provinces.Ash.shape.flat())
  expect((right - left) / (bottom - top)).toBeCloseTo(2, 1)
})

test('the referee chooses the layers', async () => {
  const body = `<g id="Shires">${THREE}</g><g id="Realms"><rect id="Eastmark" width="300" height="100"/><rect id="Fen" y="100" width="9" height="9"/></g>`
  const { layers } = await drawn(body)
  const realms = layers.map(({ name }) => name).filter((name) => name.startsWith('Realms'))
  expect(Object.keys((await drawn(body, '', { layers: realms })).scenario.provinces).sort()).toEqual([
    'Eastmark',
    'Fen',
  ])
})

test('names are matched to a table’s, and the rest are settled by answers', async () => {
  const ids = ['Bran_x27_s_Rest', 'Saltby', 'Greywod', 'Saltby_island_1', 'Skerry']
  const body = ids.map((id, at) => square(at * 100, `id="${id}"`)).join('')
  const table = 'Province,Level\nBran’s Rest,1\nS\uFFFDltby,2\nGreywood,3'
  const { scenario, unmatchedNames, unlistedShapes, warnings } = await drawn(body, table)
  expect([scenario.provinces.Saltby.level, scenario.provinces.Saltby.shape.length]).toEqual([2, 2])
  expect(unmatchedNames).toMatchObject([{ name: 'Greywood', suggestions: ['Greywod', 'Skerry'], likely: true }])
  expect([unlistedShapes, warnings]).toEqual([['Greywod', 'Skerry'], saying(/not on the map.*"Greywood"/)])
  const settled = await drawn(body, table, { names: [{ name: 'Greywod', match: 'Greywood' }], listedOnly: true })
  expect(bordersIn(settled.scenario)).toEqual({
    'Bran’s Rest': 'Saltby',
    Saltby: 'Bran’s Rest,Greywood',
    Greywood: 'Saltby',
  })
})

test('a generated world that is drawn by an unsteady hand keeps its longer borders, and gains none', async () => {
  const world = generateWorld({ seed: 'drawn', provinces: 80 })
  let step = 0
  const paths = Object.entries(world.provinces).map(([name, { shape }]) => {
    const points = shape[0].map((point) => point.map((along) => along + 0.5 * Math.sin(++step * 12.9898)))
    return `<path d="M${points.join('L')}z"><title>${name}</title></path>`
  })
  const pairsOf = ({ provinces }) =>
    Object.entries(provinces).flatMap(([id, { borders = [] }]) => borders.map((to) => `${id} ${to}`))
  const [found, real] = [pairsOf((await drawn(paths.join(''))).scenario), pairsOf(world)]
  expect(real).toEqual(expect.arrayContaining(found))
  expect(found.length / real.length).toBeGreaterThan(0.93)
})

test.each([
  ['<text>Oakmere</text>', 'm.svg has no closed shapes'],
  ['<g>'.repeat(300), 'nested more deeply than the limit'],
  [
    `<defs><g id="g0"/>${Array.from({ length: 30 }, (_, at) => `<g id="g${at + 1}">${`<use href="#g${at}"/>`.repeat(9)}</g>`).join('')}</defs><use href="#g30"/>`,
    'more than the limit of a million elements',
  ],
])('a drawing is refused with its cause (%#)', async (body, message) => {
  await expect(drawn(body)).rejects.toThrow(message)
})
