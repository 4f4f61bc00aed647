import type { Point, Shape } from '@leyline/rules/world'
import { pairs } from 'd3-array'
import { encode } from 'fast-png'
import { chartOf } from './chart.ts'
import type { Box } from './geometry.ts'
import { layOut } from './layout.ts'
import type { Land } from './sites.ts'

/** A province, and its ruler's colour as `#rrggbb`, if it has a ruler. */
export type TintedLand = Land & { readonly colour: string | null }

/** The shape that link previews expect. */
export const PICTURE = { width: 1200, height: 630 } as const

/** Each pixel is the mean of this many samples each way, which smooths the edges. */
const SAMPLES = 2
const [WIDTH, HEIGHT] = [PICTURE.width * SAMPLES, PICTURE.height * SAMPLES]
const MARGIN = 28 * SAMPLES
/** How far a frontier reaches to each side, in samples. A border within a realm is half as wide. */
const FRONTIER = 2

type Rgb = readonly number[]

function rgbOf(hex: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16))
}

function mixed(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((value, channel) => value + ((to[channel] ?? 0) - value) * share)
}

const [SEA, PARCHMENT, INK] = [rgbOf('#bccfcb'), rgbOf('#f2e9d4'), rgbOf('#3d3023')]

/** Centres the chart in the picture, as large as it fits. */
function projectionOf({ left, top, right, bottom }: Box): (point: Point) => Point {
  const scale = Math.min((WIDTH - 2 * MARGIN) / (right - left || 1), (HEIGHT - 2 * MARGIN) / (bottom - top || 1))
  return ([x, y]) => [WIDTH / 2 + (x - (left + right) / 2) * scale, HEIGHT / 2 + (y - (top + bottom) / 2) * scale]
}

/** Marks the samples within a shape, row by row. A ring inside another is a hole. */
function fill(samples: Uint32Array, shape: Shape, mark: number): void {
  const crossings = new Map<number, number[]>()
  for (const [[ax, ay], [bx, by]] of shape.flatMap((ring) => pairs([...ring, ...ring.slice(0, 1)]))) {
    for (let row = Math.ceil(Math.min(ay, by)); row < Math.max(ay, by); row++) {
      const found = crossings.get(row) ?? []
      found.push(Math.round(ax + ((row - ay) / (by - ay)) * (bx - ax)))
      crossings.set(row, found)
    }
  }
  for (const [row, found] of crossings) {
    for (const [index, [from, to]] of pairs(found.sort((a, b) => a - b)).entries())
      if (index % 2 === 0) samples.fill(mark, row * WIDTH + from, row * WIDTH + to)
  }
}

/** The political map as a PNG: each realm in its colour, on the same chart that the page draws. */
export function pictureOf(lands: readonly TintedLand[]): Uint8Array {
  const chart = chartOf(lands, null, layOut)
  const project = projectionOf(chart.box)
  // Each sample holds its province's place in the list, counted from 1, or 0 for the sea.
  const samples = new Uint32Array(WIDTH * HEIGHT)
  for (const [index, { id }] of lands.entries())
    fill(samples, chart.regions.get(id)?.shape.map((ring) => ring.map(project)) ?? [], index + 1)

  const realms = ['sea', ...lands.map(({ colour }) => colour)]
  const washes = [SEA, ...lands.map(({ colour }) => (colour ? mixed(PARCHMENT, rgbOf(colour), 0.62) : PARCHMENT))]
  const borders = washes.map((wash) => mixed(wash, INK, 0.4))

  function colourAt(sample: number): Rgb {
    const here = samples[sample] ?? 0
    const realmAt = (step: number): unknown => realms[samples[sample + step] ?? 0]
    const isFrontier = (step: number): boolean => realmAt(step) !== realms[here] || realmAt(-step) !== realms[here]
    if (isFrontier(FRONTIER) || isFrontier(FRONTIER * WIDTH)) return INK
    const isBorder = (samples[sample + FRONTIER] ?? 0) !== here || (samples[sample + FRONTIER * WIDTH] ?? 0) !== here
    return (isBorder ? borders : washes)[here] ?? SEA
  }

  const sums = new Float32Array(PICTURE.width * PICTURE.height * 3)
  for (let sample = 0; sample < samples.length; sample++) {
    const pixel = Math.floor(sample / WIDTH / SAMPLES) * PICTURE.width + Math.floor((sample % WIDTH) / SAMPLES)
    const colour = colourAt(sample)
    for (let channel = 0, at = pixel * 3; channel < 3; channel++, at++)
      sums[at] = (sums[at] ?? 0) + (colour[channel] ?? 0) / SAMPLES ** 2
  }
  return encode({ ...PICTURE, channels: 3, data: new Uint8ClampedArray(sums) })
}
