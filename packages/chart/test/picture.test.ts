import { decode } from 'fast-png'
import { expect, test } from 'vitest'
import { pictureOf } from '../src/picture.ts'

const square = (left, top, side) => [
  [left, top],
  [left + side, top],
  [left + side, top + side],
  [left, top + side],
]
const land = (id, colour, shape = null) => ({ id, colour, shape, realm: null, at: null, borders: [] })

/** Which of red, green and blue is strongest at a pixel. */
function hueAt({ data, width }, x, y) {
  const rgb = [...data.subarray(3 * (y * width + x), 3 * (y * width + x + 1))]
  return ['red', 'green', 'blue'][rgb.indexOf(Math.max(...rgb))]
}

test('each realm has its colour, around any lake in it', () => {
  const west = land('West', '#ff0000', [square(0, 0, 100), square(40, 40, 20)])
  const picture = decode(pictureOf([west, land('East', '#0000ff', [square(100, 0, 100)])]))
  const [margin, shore, lake, east] = [5, 100, 314, 900].map((x) => hueAt(picture, x, 315))
  expect([shore, east, lake]).toEqual(['red', 'blue', margin])
  expect(margin).toBe('green')
})

test('a province with no place or shape is drawn all the same', () => {
  expect(hueAt(decode(pictureOf([land('Alone', '#0000ff')])), 600, 315)).toBe('blue')
})
