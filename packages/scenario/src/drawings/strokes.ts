import { pairs, sum } from 'd3-array'
import svgpath from 'svgpath'
import { between, distanceBetween, type Coordinates } from '../maps/plane.ts'
import type { SvgElement } from './markup.ts'

/** A curve becomes at most this many straight steps. */
const MOST_STEPS = 16
const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi
const PIXELS: Partial<Record<string, number>> = { pt: 4 / 3, pc: 16, mm: 96 / 25.4, cm: 96 / 2.54, in: 96, em: 16 }

/** A run of the pen. */
export interface Subpath {
  readonly points: Coordinates[]
  closed: boolean
}

export type Size = readonly [width: number, height: number]

export function numbersIn(text = ''): number[] {
  return text.match(NUMBER)?.map(Number) ?? []
}

/** `whole` is what 100% stands for. */
export function lengthIn(text: string | undefined, whole: number): number | undefined {
  const [, figure, unit = ''] = /^\s*([+-]?[\d.]+(?:e[+-]?\d+)?)(%|[a-z]*)/i.exec(text ?? '') ?? []
  const length = Number(figure) * (unit === '%' ? whole / 100 : (PIXELS[unit] ?? 1))
  return Number.isFinite(length) ? length : undefined
}

function along(controls: readonly Coordinates[], share: number): Coordinates {
  let points = controls
  while (points.length > 1) points = pairs(points, (a, b) => between(a, b, share))
  return points[0] ?? [0, 0]
}

/** The same steps whichever way the curve runs, so that two provinces that share it share its points. */
function flattened(controls: readonly Coordinates[]): Coordinates[] {
  const [from = [0, 0], to = from] = [controls[0], controls.at(-1)]
  const bend = 1 - distanceBetween(from, to) / (sum(pairs(controls, distanceBetween)) || 1)
  const steps = Math.min(MOST_STEPS, Math.max(1, Math.ceil(Math.sqrt(Math.max(0, bend)) * 24)))
  return Array.from({ length: steps }, (_, step) => (step + 1 === steps ? to : along(controls, (step + 1) / steps)))
}

function pointsOf(numbers: readonly number[]): Coordinates[] {
  return Array.from({ length: numbers.length >> 1 }, (_, at) => [numbers[2 * at] ?? 0, numbers[2 * at + 1] ?? 0])
}

function strokesOfPath(data: string, count: (points: number) => void): Subpath[] {
  const strokes: Subpath[] = []
  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .iterate(([command, ...numbers], _, x, y) => {
      let stroke = strokes.at(-1)
      if (!stroke || stroke.closed || command === 'M')
        strokes.push((stroke = { points: command === 'M' ? [] : [[x, y]], closed: false }))
      const [first = 0] = numbers
      const given = pointsOf(command === 'H' ? [first, y] : command === 'V' ? [x, first] : numbers)
      const added = given.length > 1 ? flattened([[x, y], ...given]) : given
      count(added.length)
      stroke.points.push(...added)
      stroke.closed = command.toUpperCase() === 'Z'
    })
  return strokes
}

/** What an element draws, in its own coordinates. `count` is told of the points as they are made. */
export function strokesOf(
  { tag, attributes }: SvgElement,
  [wide, high]: Size,
  count: (points: number) => void,
): Subpath[] {
  const across = (name: string): number => lengthIn(attributes[name], wide) ?? 0
  const down = (name: string): number => lengthIn(attributes[name], high) ?? 0
  switch (tag) {
    case 'path':
      return strokesOfPath(attributes.d ?? '', count)
    case 'polygon':
    case 'polyline': {
      const points = pointsOf(numbersIn(attributes.points))
      count(points.length)
      return [{ points, closed: tag === 'polygon' }]
    }
    case 'rect':
      return strokesOfPath(
        `M${across('x')} ${down('y')}h${across('width')}v${down('height')}h${-across('width')}z`,
        count,
      )
    case 'circle':
    case 'ellipse': {
      const [rx, ry] = tag === 'circle' ? [across('r'), across('r')] : [across('rx'), down('ry')]
      const half = `a${rx} ${ry} 0 0 0`
      return strokesOfPath(`M${across('cx') - rx} ${down('cy')}${half} ${2 * rx} 0${half} ${-2 * rx} 0z`, count)
    }
    default:
      return []
  }
}
