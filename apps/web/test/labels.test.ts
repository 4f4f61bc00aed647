import { chartFor, overlaps } from '@leyline/chart'
import { generateWorld, readScenario } from '@leyline/scenario'
import { InMemoryCampaign, setDice } from '@leyline/scenario/node'
import { zoomIdentity } from 'd3-zoom'
import { expect, test } from 'vitest'
import { placeLabels } from '../src/map/marks/labels.ts'
import { boxAt } from '../src/map/marks/room.ts'
import { modelOf, viewOf } from '../src/map/model.ts'
import { extentsOf, markersOf, NO_CHOICES, overlaysFor } from '../src/map/overlays.ts'

const { setup } = readScenario(generateWorld({ seed: 'crowded', provinces: 60 }))
const { state } = new InMemoryCampaign(setup, setDice({})).game
const provinces = [...state.provinces.values()]
const chart = chartFor(provinces, null)
const BREADTHS = [45, 70, 90, 110, 150]

function labelsAt(breadth, { armies = 0, sightings = [] }) {
  const regents = [...state.regents.values()]
  const camps = regents
    .slice(0, armies)
    .flatMap((regent) => provinces.map(({ id }) => ({ regent: regent.id, in: id, count: 1, isFleet: false })))
  const model = modelOf(chart, provinces, regents, undefined, camps)
  const view = viewOf(chart, zoomIdentity.scale(breadth / chart.breadth), 4000, 4000)
  const extents = extentsOf(NO_CHOICES, ['holdings', 'armies'], breadth)
  const markersAt = (province) => markersOf(province, model, extents, null, new Set())
  return placeLabels(model, view, { realms: [], wanted: new Set(), markersAt, sightings })
}

test.each(BREADTHS)('at %i pixels to a province, armies take nothing from any label', (breadth) => {
  const detailsWith = (armies) => labelsAt(breadth, { armies }).provinces.map(({ detail }) => detail)
  expect(detailsWith(0).some((detail) => detail !== 'dot')).toBe(true)
  expect(detailsWith(3)).toEqual(detailsWith(0))
})

test.each(BREADTHS)('at %i pixels to a province, no sighting lies on a name', (breadth) => {
  const sightings = provinces.flatMap(({ id, borders }) =>
    borders.filter((other) => id < other).map((other) => ({ between: [id, other], when: state.now })),
  )
  const labels = labelsAt(breadth, { sightings })
  const names = labels.provinces
    .filter(({ detail }) => detail !== 'dot')
    .map(({ at, province, size, detail }) =>
      boxAt(at, { width: (province.id.length * size) / 2, above: size + (detail === 'name' ? 5 : 14), below: 0 }),
    )
  const marks = labels.sightings.flatMap(({ eye, isDated }) =>
    eye ? boxAt(eye, { width: 18, above: 5, below: isDated ? 20 : 5 }) : [],
  )
  expect(marks.length).toBeGreaterThan(10)
  expect(marks.filter((mark) => names.some((name) => overlaps(mark, name)))).toEqual([])
})

test('a sighting is dated where there is room', () => {
  const [{ id, borders }] = provinces
  const sightings = [1, 3, 2].map((turn) => ({ between: [id, borders[0]], when: { ...state.now, turn } }))
  expect(labelsAt(250, { sightings }).sightings).toMatchObject([{ isDated: true, sighting: { when: { turn: 3 } } }])
})

test('from afar a regent sees their own holdings, and all that is in their lands', () => {
  const holdings = [{ regent: 'ann' }, { regent: 'bo' }]
  const seenBy = (reader, noticed = []) =>
    markersOf(
      { id: 'Ash', ruler: 'bo', castle: 1, holdings },
      { armies: new Map() },
      extentsOf(NO_CHOICES, [], 100),
      reader,
      new Set(noticed),
    )
  expect(seenBy('ann')).toMatchObject({ holdings: [{ regent: 'ann' }], castle: false })
  expect(seenBy('bo')).toMatchObject({ holdings, castle: true })
  expect(seenBy('spectator')).toMatchObject({ holdings: [], castle: false })
  expect(seenBy('spectator', ['Ash'])).toMatchObject({ holdings, castle: true })
})

test('what a form needs outweighs a choice, and a choice outweighs the zoom', () => {
  const choices = { ...NO_CHOICES, overlays: { armies: false, holdings: false } }
  expect(extentsOf(choices, overlaysFor({ id: 'muster', group: 'War' }), 400)).toMatchObject({
    armies: 'all',
    holdings: 'none',
    roads: 'all',
  })
})
