import { sum } from 'd3-array'
import { indexOf } from '../maps/finding.ts'
import { boxOf, encloses, type Bounds, type Coordinates } from '../maps/plane.ts'
import type { Figure } from './drawing.ts'

/** So many are looked at, where all would take too long. */
const SAMPLE = 24

/** A backdrop lies under provinces, as the sea does, and a mark lies on one, as a town does. */
export type ShapeRole = 'area' | 'backdrop' | 'mark' | 'line' | 'hidden'

export function sampleOf<T>(all: readonly T[]): T[] {
  const stride = Math.ceil(all.length / SAMPLE)
  return all.filter((_, index) => index % stride === 0)
}

/** Finds the smallest of some figures that has a point inside it. */
export function finderOf(
  figures: readonly Figure[],
): (point: Coordinates, test?: (figure: Figure) => boolean) => Figure | undefined {
  const near = indexOf(figures.map(({ box }) => box))
  return (point, test = () => true) =>
    near([...point, ...point])
      .flatMap((index) => figures[index] ?? [])
      .filter(test)
      .sort((a, b) => a.area - b.area)
      .slice(0, SAMPLE)
      .find(({ outline }) => encloses(outline, point))
}

function boxArea([left, top, right, bottom]: Bounds): number {
  return (right - left) * (bottom - top)
}

/** Those that span the whole drawing, or that other figures cover by half. */
export function backdropsAmong(figures: readonly Figure[], isNamed: (figure: Figure) => boolean): Set<Figure> {
  const whole = boxArea(
    boxOf(
      figures.flatMap(({ box: [left, top, right, bottom] }): Coordinates[] => [
        [left, top],
        [right, bottom],
      ]),
    ),
  )
  const near = indexOf(figures.map(({ middle }) => [...middle, ...middle]))
  const isBackdrop = (figure: Figure): boolean => {
    const lesser = near(figure.box)
      .flatMap((index) => figures[index] ?? [])
      .filter(({ area }) => area < figure.area * 0.9)
    const sample = sampleOf(lesser)
    const inside = sample.filter(({ middle }) => encloses(figure.outline, middle))
    if (boxArea(figure.box) > whole * 0.9 && lesser.length > 0 && (inside.length > 0 || !isNamed(figure))) return true
    return inside.length > 1 && (sum(inside, ({ area }) => area) * lesser.length) / sample.length >= figure.area / 2
  }
  return new Set(figures.filter(isBackdrop))
}

/** Those of one layer that lie on a far larger one. A named one may be an enclave, unless it is tiny or round. */
export function marksAmong(figures: readonly Figure[], isNamed: (figure: Figure) => boolean): Set<Figure> {
  const under = finderOf(figures)
  return new Set(
    figures.filter((figure) => {
      const share = isNamed(figure) && figure.part.element.tag !== 'circle' ? 0.01 : 0.2
      return under(figure.middle, ({ area }) => figure.area < area * share)
    }),
  )
}
