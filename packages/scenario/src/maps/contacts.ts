import { indexOf } from './finding.ts'
import {
  between,
  boxOf,
  distanceBetween,
  edgesOf,
  widthOf,
  type Bounds,
  type Outline,
  type Coordinates,
} from './plane.ts'

/** Outlines seldom meet exactly. Both are shares of the smaller one's width. */
export interface Slack {
  /** A gap this narrow is as good as none. */
  readonly least: number
  /** Edges further apart than this are coasts. */
  readonly most: number
}

const SURVEYED_SLACK: Slack = { least: 0.015, most: 0.015 }
export const DRAWN_SLACK: Slack = { least: 0.005, most: 0.06 }
/** Near a corner that two outlines only touch, their edges are close for a few times the gap between them. */
const LEAST_NEAR_LENGTH = 5
const EXACT = 1e-6

export interface Segment {
  /** The outline that it belongs to. */
  readonly owner: number
  readonly from: Coordinates
  readonly to: Coordinates
}

/** Two outlines that share a border, and how far apart they may be along it. */
export type Seam = readonly [a: number, b: number, gap: number]

export interface Contacts {
  readonly seams: Seam[]
  /** The edges that no other outline runs along. */
  readonly coast: Segment[]
}

/** How far `other` runs beside `edge`, and the widest gap between them there. */
function alongside(edge: Segment, other: Segment): { length: number; gap: number } {
  const [x, y] = edge.from
  const size = distanceBetween(edge.from, edge.to)
  const [dx, dy] = [(edge.to[0] - x) / size, (edge.to[1] - y) / size]
  const turned = ([px, py]: Coordinates): Coordinates => [(px - x) * dx + (py - y) * dy, (py - y) * dx - (px - x) * dy]
  const [a, b] = [turned(other.from), turned(other.to)]
  const [start, end] = [Math.max(0, Math.min(a[0], b[0])), Math.min(size, Math.max(a[0], b[0]))]
  if (end <= start) return { length: 0, gap: Infinity }
  const gapAt = (along: number): number => Math.abs(between(a, b, (along - a[0]) / (b[0] - a[0]))[1])
  return { length: end - start, gap: Math.max(gapAt(start), gapAt(end)) }
}

/** Which outlines share a border. Meeting at a corner is not enough. */
export function contactsOf(outlines: readonly Outline[], { least, most } = SURVEYED_SLACK): Contacts {
  const slacks = outlines.map((outline) => widthOf(outline) * most)
  const edges = outlines
    .flatMap((outline, owner) => outline.flatMap(edgesOf).map(([from, to]): Segment => ({ owner, from, to })))
    .filter(({ from, to }) => distanceBetween(from, to) > 0)
  const boxes = edges.map(({ owner, from, to }): Bounds => {
    const [[left, top, right, bottom], margin] = [boxOf([from, to]), (slacks[owner] ?? 0) / 2]
    return [left - margin, top - margin, right + margin, bottom + margin]
  })
  const near = indexOf(boxes)
  // For each pair, how much of a border they have shown: 1 is enough.
  const evidence = new Map<number, { shown: number; gaps: number; slack: number }>()
  const coast = edges.filter((edge, index) => {
    let shared = 0
    for (const found of near(boxes[index] ?? [0, 0, 0, 0])) {
      const other = edges[found]
      if (!other || other.owner === edge.owner) continue
      const slack = Math.min(slacks[edge.owner] ?? 0, slacks[other.owner] ?? 0)
      const { length, gap } = alongside(edge, other)
      if (gap > slack || length <= slack * EXACT) continue
      shared += length
      if (other.owner < edge.owner) continue
      const pair = edge.owner * outlines.length + other.owner
      const isExact = gap <= length * EXACT
      const weight = isExact ? 1 : length / (Math.max(gap, (slack * least) / most) * LEAST_NEAR_LENGTH)
      const { shown = 0, gaps = 0 } = evidence.get(pair) ?? {}
      evidence.set(pair, { shown: shown + weight, gaps: gaps + gap * weight, slack })
    }
    return shared < distanceBetween(edge.from, edge.to) * 0.9
  })
  const seams = [...evidence]
    .filter(([, { shown }]) => shown >= 1)
    .map(([pair, { shown, gaps, slack }]): Seam => [
      Math.floor(pair / outlines.length),
      pair % outlines.length,
      Math.min(slack, (3 * gaps) / shown + slack * 0.01),
    ])
  return { coast, seams }
}
