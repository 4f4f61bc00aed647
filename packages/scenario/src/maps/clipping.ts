import { difference, FillRule, intersect, union, type Paths64 } from 'clipper2-ts'
import { boxOf, type Outline } from './plane.ts'

/** Clipper works in whole numbers: about this many across the shapes. */
const STEPS = 2 ** 24

/** Its step is a power of ten, so that the rounded points of a map come back as they were. */
function onGrid(outlines: readonly Outline[], combine: (paths: Paths64[]) => Paths64): Outline {
  const [left, top, right, bottom] = boxOf(outlines.flat(2))
  const scale = 10 ** Math.floor(Math.log10(STEPS / (Math.max(right - left, bottom - top) || 1)))
  const [x0, y0] = [Math.round(left * scale), Math.round(top * scale)]
  const paths = outlines.map((outline) =>
    outline.map((ring) => ring.map(([x, y]) => ({ x: Math.round(x * scale) - x0, y: Math.round(y * scale) - y0 }))),
  )
  return combine(paths).map((path) => path.map(({ x, y }) => [(x + x0) / scale, (y + y0) / scale]))
}

/** All that is inside any of them. */
export function united(outlines: readonly Outline[]): Outline {
  if (outlines.length < 2) return outlines[0] ?? []
  return onGrid(outlines, (paths) =>
    union(
      paths.flatMap((own) => union(own, FillRule.EvenOdd)),
      FillRule.NonZero,
    ),
  )
}

export function overlapOf(a: Outline, b: Outline): Outline {
  return onGrid([a, b], ([first = [], second = []]) => intersect(first, second, FillRule.EvenOdd))
}

export function without(outline: Outline, cut: Outline): Outline {
  return onGrid([outline, cut], ([first = [], second = []]) => difference(first, second, FillRule.EvenOdd))
}
