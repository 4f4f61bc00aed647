import type { Point, Shape } from '@leyline/rules/world'
import { greatest } from 'd3-array'
import { polygonArea, polygonContains } from 'd3-polygon'

export type Coordinates = [x: number, y: number]
/** Closed rings. A point is inside when an odd number of them enclose it. */
export type Outline = Coordinates[][]
export type Bounds = [left: number, top: number, right: number, bottom: number]

/** How wide a typical province is on the maps that we make, in their own units and in miles. */
export const PROVINCE_WIDTH = 80
export const PROVINCE_MILES = 40

/** 1 if there are no values, since it is used as a scale. */
export function medianOf(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 1
}

export function distanceBetween([ax, ay]: Coordinates, [bx, by]: Coordinates): number {
  return Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2)
}

/** On a map that has no scale of its own. */
export function usualMilesBetween(a: Coordinates, b: Coordinates): number {
  return (distanceBetween(a, b) * PROVINCE_MILES) / PROVINCE_WIDTH
}

export function between([ax, ay]: Coordinates, [bx, by]: Coordinates, share: number): Coordinates {
  return [ax + (bx - ax) * share, ay + (by - ay) * share]
}

export function boxOf(points: Iterable<Point>): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const [x, y] of points) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  return [left, top, right, bottom]
}

export function edgesOf(ring: readonly Coordinates[]): [Coordinates, Coordinates][] {
  return ring.map((point, index) => [point, ring[(index + 1) % ring.length] ?? point])
}

export function encloses(shape: Shape, [x, y]: Point): boolean {
  // d3 asks for mutable rings, though it only reads them.
  return shape.filter((ring) => polygonContains(ring as Coordinates[], [x, y])).length % 2 === 1
}

export function largestRing(outline: Outline): Coordinates[] {
  return greatest(outline, (ring) => Math.abs(polygonArea(ring))) ?? []
}

/** The side of a square as large as its largest part. */
export function widthOf(outline: Outline): number {
  const ring = largestRing(outline)
  return ring.length < 3 ? 0 : Math.sqrt(Math.abs(polygonArea(ring)))
}

export function rounded([x, y]: Coordinates): Coordinates {
  return [Math.round(x * 10) / 10 + 0, Math.round(y * 10) / 10 + 0]
}

/** Rounds an outline, and drops the points and rings that come to nothing. */
export function tidied(outline: Outline): Outline {
  const distinct = (ring: Coordinates[]): Coordinates[] =>
    edgesOf(ring.map(rounded))
      .filter(([a, b]) => distanceBetween(a, b) > 0)
      .map(([a]) => a)
  return outline.map(distinct).filter((ring) => ring.length >= 3)
}
