import type { Point, Shape } from '@leyline/rules/world'
import { boxOf } from '@leyline/scenario'
import { greatest, sum } from 'd3-array'
import { polygonArea, polygonCentroid } from 'd3-polygon'

export { encloses } from '@leyline/scenario'

export interface Box {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

/** d3 asks for mutable rings, though it only reads them. */
type Ring = [number, number][]

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1])
}

export function midpoint(a: Point, b: Point): Point {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]
}

export function towards([x, y]: Point, angle: number, length: number): Point {
  return [x + Math.cos(angle) * length, y + Math.sin(angle) * length]
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0])
}

/** The nth seed of a sunflower: evenly spread, each about 1 from the next. */
export function sunflower(n: number): Point {
  return towards([0, 0], n * Math.PI * (3 - Math.sqrt(5)), Math.sqrt(n / Math.PI))
}

export function boxAround(points: Iterable<Point>, margin = 0): Box {
  const [left, top, right, bottom] = boxOf(points)
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin }
}

export function cornersOf({ left, top, right, bottom }: Box): [Point, Point] {
  return [
    [left, top],
    [right, bottom],
  ]
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom
}

export function isWithin([x, y]: Point, box: Box): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom
}

function areaOf(ring: readonly Point[]): number {
  return Math.abs(polygonArea(ring as Ring))
}

/** The side of a square about as large as the shape. */
export function breadthOf(shape: Shape): number {
  return Math.sqrt(sum(shape, areaOf))
}

/** The middle of a shape's mainland. One with no area has none. */
export function centreOf(shape: Shape): Point | undefined {
  const mainland = greatest(shape, areaOf)
  return mainland && areaOf(mainland) > 0 ? polygonCentroid(mainland as Ring) : undefined
}

/** A number from 0 to 1 that looks random, and is always the same for one place. */
export function noiseAt([x, y]: Point): number {
  const wave = Math.sin(x * 12.9898 + y * 78.233) * 43758.5453
  return wave - Math.floor(wave)
}

/** Lines as SVG path data. */
export function traced(lines: readonly (readonly Point[])[]): string {
  return lines.map((line) => `M${line.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`).join('')
}
