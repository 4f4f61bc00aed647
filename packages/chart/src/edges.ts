import type { ProvinceId } from '@leyline/rules/kernel'
import type { Point, Shape } from '@leyline/rules/world'
import { pairs } from 'd3-array'

/** A stretch of a region's outline with one thing on the far side: a province, or the sea. */
export interface OutlineEdge {
  readonly beyond: ProvinceId | null
  readonly points: readonly Point[]
}

function keyOf([a, b]: readonly [Point, Point]): string {
  return (a[0] - b[0] || a[1] - b[1]) < 0 ? `${a[0]} ${a[1]} ${b[0]} ${b[1]}` : `${b[0]} ${b[1]} ${a[0]} ${a[1]}`
}

interface Segment {
  readonly ends: readonly [Point, Point]
  readonly owner: ProvinceId
  beyond: ProvinceId | null
}

function joined(ring: readonly Segment[]): OutlineEdge[] {
  const edges: { beyond: ProvinceId | null; points: Point[] }[] = []
  for (const { ends, beyond } of ring) {
    const last = edges.at(-1)
    if (last?.beyond === beyond) last.points.push(ends[1])
    else edges.push({ beyond, points: [...ends] })
  }
  return edges
}

/** Cuts each outline where its neighbour changes. Two shapes touch where they share a segment. */
export function edgesOf(shapes: ReadonlyMap<ProvinceId, Shape>): Map<ProvinceId, OutlineEdge[]> {
  const seen = new Map<string, Segment>()
  const segmentsOf = (owner: ProvinceId, ring: readonly Point[]): Segment[] =>
    pairs([...ring, ...ring.slice(0, 1)])
      .filter(([a, b]) => a[0] !== b[0] || a[1] !== b[1])
      .map((ends) => {
        const key = keyOf(ends)
        const twin = seen.get(key)
        const segment = { ends, owner, beyond: twin?.owner ?? null }
        if (twin) twin.beyond = owner
        else seen.set(key, segment)
        return segment
      })
  const outlines = [...shapes].map(([id, shape]) => ({ id, rings: shape.map((ring) => segmentsOf(id, ring)) }))
  return new Map(outlines.map(({ id, rings }) => [id, rings.flatMap(joined)]))
}
