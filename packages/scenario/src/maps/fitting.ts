import { sum, range, sort } from 'd3-array'
import { polygonArea } from 'd3-polygon'
import { overlapOf, without } from './clipping.ts'
import { contactsOf, DRAWN_SLACK } from './contacts.ts'
import { between, boxOf, distanceBetween, tidied, widthOf, type Coordinates, type Outline } from './plane.ts'
import { welded } from './weld.ts'

/** Smaller than this share of a province's area, a part is a slip of the pen. */
const SLIVER = 0.002

function areaOf(outline: Outline): number {
  return Math.abs(sum(outline, polygonArea))
}

export function withoutSlivers(outline: Outline, whole: Outline): Outline {
  return outline.filter((ring) => areaOf([ring]) > widthOf(whole) ** 2 * SLIVER)
}

/** What lies on either side of a line, which is carried straight on at both ends. The larger comes first. */
export function halvesOf(outline: Outline, line: readonly Coordinates[]): Outline[] {
  const [left, top, right, bottom] = boxOf([...outline.flat(), ...line])
  const [middle, far] = [between([left, top], [right, bottom], 0.5), 4 * Math.hypot(right - left, bottom - top)]
  const beyond = ([end = middle, inner = middle]: readonly Coordinates[]): Coordinates =>
    between(inner, end, far / (distanceBetween(inner, end) || 1))
  const [start, end] = [beyond(line), beyond(line.toReversed())]
  const [from = 0, to = 0] = [end, start].map(([x, y]) => Math.atan2(y - middle[1], x - middle[0]))
  const around = range(from, to < from ? to + 2 * Math.PI : to, 0.5).map((angle): Coordinates => [
    middle[0] + far * Math.cos(angle),
    middle[1] + far * Math.sin(angle),
  ])
  const side = [[start, ...line, end, ...around]]
  const halves = [overlapOf(outline, side), without(outline, side)].map((half) => withoutSlivers(half, outline))
  return sort(
    halves.filter((half) => half.length > 0),
    (half) => -areaOf(half),
  )
}

/** The pairs that share a border, and the outlines made to meet exactly there. Those before `firstNew` give way least. */
export function fitted(
  outlines: readonly Outline[],
  firstNew: number,
): { outlines: Outline[]; borders: [number, number][] } {
  const seams = contactsOf(outlines, DRAWN_SLACK).seams.filter(([, b]) => b >= firstNew)
  return { outlines: welded(outlines, seams).map(tidied), borders: seams.map(([a, b]) => [a, b]) }
}
