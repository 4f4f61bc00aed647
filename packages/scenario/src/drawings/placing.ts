import {
  compose,
  fromDefinition,
  fromTransformAttribute,
  identity,
  scale,
  translate,
  type Matrix,
} from 'transformation-matrix'
import type { Coordinates } from '../maps/plane.ts'
import type { SvgElement } from './markup.ts'
import { type Size, lengthIn, numbersIn } from './strokes.ts'

/** A system of coordinates. */
export interface CoordinateSystem {
  readonly matrix: Matrix
  /** What percentages are of. */
  readonly size: Size
}

export const OUTERMOST: CoordinateSystem = { matrix: identity(), size: [1000, 1000] }

/** A transform that makes no sense is passed over, as it is in a browser. */
function matrixOf(transform: string): Matrix {
  const spaced = transform
    .replace(/\)[\s,]*/g, ') ')
    .replace(/(?<=[\d.])-/g, ' -')
    .trim()
  try {
    return compose(fromDefinition(fromTransformAttribute(spaced)))
  } catch {
    return identity()
  }
}

/** The frame inside an element. */
export function transformed(frame: CoordinateSystem, { attributes: { transform } }: SvgElement): CoordinateSystem {
  return transform ? { ...frame, matrix: compose(frame.matrix, matrixOf(transform)) } : frame
}

export function shifted({ matrix, size }: CoordinateSystem, { attributes: { x, y } }: SvgElement): CoordinateSystem {
  return { size, matrix: compose(matrix, translate(lengthIn(x, size[0]) ?? 0, lengthIn(y, size[1]) ?? 0)) }
}

/** The frame inside an `svg` or a `symbol`, whose size a `use` may set. */
export function viewportOf(frame: CoordinateSystem, { attributes }: SvgElement, use?: SvgElement): CoordinateSystem {
  const [width = 0, height = 0] = ['width', 'height'].map((side, axis) => {
    const whole = frame.size[axis] ?? 0
    return lengthIn(use?.attributes[side] ?? attributes[side], whole) ?? whole
  })
  const [left = 0, top = 0, wide = 0, high = 0] = numbersIn(attributes.viewbox)
  if (wide <= 0 || high <= 0) return { ...frame, size: [width, height] }
  const fit = attributes.preserveaspectratio ?? ''
  const even = (fit.includes('slice') ? Math.max : Math.min)(width / wide, height / high)
  const [sx, sy] = fit.includes('none') ? [width / wide, height / high] : [even, even]
  const share = (axis: string): number => (fit.includes(`${axis}Min`) ? 0 : fit.includes(`${axis}Max`) ? 1 : 0.5)
  const shift = translate((width - wide * sx) * share('x') - left * sx, (height - high * sy) * share('Y') - top * sy)
  return { matrix: compose(frame.matrix, shift, scale(sx, sy)), size: [wide, high] }
}

export function placed({ matrix: { a, b, c, d, e, f } }: CoordinateSystem, [x, y]: Coordinates): Coordinates {
  return [a * x + c * y + e, b * x + d * y + f]
}
