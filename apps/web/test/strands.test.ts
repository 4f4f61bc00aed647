import { chartFor } from '@leyline/chart'
import { generateWorld, readScenario } from '@leyline/scenario'
import { zoomIdentity } from 'd3-zoom'
import { expect, test } from 'vitest'
import { drawStrands } from '../src/map/marks/strands.ts'
import { modelOf, pointsAlong, viewOf } from '../src/map/model.ts'

const { provinces } = readScenario(generateWorld({ seed: 'ley', provinces: 12 })).setup
const chart = chartFor(provinces, null)
const model = modelOf(chart, provinces, [])
const path = [provinces[0].id, provinces[0].borders[0]]

/** Lines that all join the same two provinces: their rings' radii, and how far each runs from the straight way. */
function drawn(count, breadth) {
  const view = viewOf(chart, zoomIdentity.scale(breadth / chart.breadth), 4000, 4000)
  const [[x, y]] = pointsAlong(path, model, view)
  const all = drawStrands(Array(count).fill({ path, taps: path }), model, view)
  return {
    radii: all.map(({ rings }) => rings[0].radius),
    asides: all.map(({ course: [start] }) => Math.hypot(start[0] - x, start[1] - y)),
  }
}

test.each([20, 60, 150, 400])(
  'at %i pixels to a province, the rings and lanes of 524 lines keep within it',
  (breadth) => {
    for (const count of [30, 524]) {
      const { radii, asides } = drawn(count, breadth)
      expect(Math.max(...radii)).toBeLessThanOrEqual(breadth / 2)
      expect(Math.max(...asides)).toBeLessThan(breadth / 5)
    }
  },
)

test('a few lines each have a ring and a lane of their own', () => {
  const { radii, asides } = drawn(3, 100)
  expect(radii).toEqual([15, 19, 23])
  expect(asides.map(Math.round)).toEqual([0, 6, 6])
})
