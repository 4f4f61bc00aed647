import type { Point, Shape } from '../../world/province.ts'

/** A part of a segment, as fractions of its length. */
export type Stretch = readonly [start: number, end: number]

export const SIDES = [1, -1] as const
export type Side = (typeof SIDES)[number]

/** As a fraction of the segment's length. */
const HAIR = 1e-9

/** The stretches of the segment from `a` to `b` that lie inside a shape. It is moved a hair to one side, to clear corners. */
export function stretchesInside(shape: Shape, [ax, ay]: Point, [bx, by]: Point, side: Side): Stretch[] {
  const [dx, dy] = [bx - ax, by - ay]
  const aside = ([x, y]: Point): number => (dx * (y - ay) - dy * (x - ax)) / (dx * dx + dy * dy) + side * HAIR
  const along = ([x, y]: Point): number => (dx * (x - ax) + dy * (y - ay)) / (dx * dx + dy * dy)

  const crossings: number[] = []
  for (const ring of shape) {
    ring.forEach((from, index) => {
      const to = ring[index + 1] ?? ring[0] ?? from
      const before = aside(from)
      const after = aside(to)
      if (before > 0 !== after > 0)
        crossings.push(along(from) + ((along(to) - along(from)) * before) / (before - after))
    })
  }

  crossings.sort((a, b) => a - b)
  return crossings.flatMap((crossing, index): Stretch[] => {
    const [start, end] = [Math.max(0, crossing), Math.min(1, crossings[index + 1] ?? 0)]
    return index % 2 === 0 && end > start ? [[start, end]] : []
  })
}
