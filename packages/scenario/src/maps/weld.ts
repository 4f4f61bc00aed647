import { least, group, sort } from 'd3-array'
import type { Seam } from './contacts.ts'
import { indexOf } from './finding.ts'
import { between, boxOf, distanceBetween, edgesOf, type Bounds, type Coordinates, type Outline } from './plane.ts'

/** How far along an edge the point nearest to `point` lies, and how far from it. */
function foot([from, to]: readonly [Coordinates, Coordinates], point: Coordinates): { share: number; gap: number } {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
  const share = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy)
  return { share, gap: distanceBetween(point, between(from, to, share)) }
}

function grown([left, top, right, bottom]: Bounds, margin: number): Bounds {
  return [left - margin, top - margin, right + margin, bottom + margin]
}

type Neighbour = readonly [outline: Outline, gap: number]

/** The corners of each neighbour that are near enough to an outline to matter. */
function nearbyCorners(outline: Outline, neighbours: readonly Neighbour[]): (box: Bounds) => [Coordinates, number][] {
  const box = boxOf(outline.flat())
  const corners = neighbours.flatMap(([other, gap]) => {
    const [left, top, right, bottom] = grown(box, gap)
    return other
      .flat()
      .filter(([x, y]) => x >= left && x <= right && y >= top && y <= bottom)
      .map((corner): [Coordinates, number] => [corner, gap])
  })
  const near = indexOf(corners.map(([corner, gap]) => grown([...corner, ...corner], gap)))
  return (around) => near(around).flatMap((index) => corners.slice(index, index + 1))
}

/** Moves each corner onto the nearest of a neighbour's. */
function snapped(outline: Outline, neighbours: readonly Neighbour[]): Outline {
  const near = nearbyCorners(outline, neighbours)
  return outline.map((ring) =>
    ring.map((point) => {
      const within = near([...point, ...point]).filter(([corner, gap]) => distanceBetween(corner, point) <= gap)
      return least(within, ([corner]) => distanceBetween(corner, point))?.[0] ?? point
    }),
  )
}

/** Takes each corner of a neighbour that lies beside an edge into the nearest such edge. */
function threaded(outline: Outline, neighbours: readonly Neighbour[]): Outline {
  const near = nearbyCorners(outline, neighbours)
  const own = new Set(outline.flat().map(String))
  const rings = outline.map(edgesOf)
  const taken = new Map<string, { edge: unknown; corner: Coordinates; share: number; gap: number }>()
  for (const edge of rings.flat()) {
    for (const [corner, widest] of near(boxOf(edge))) {
      const { share, gap } = foot(edge, corner)
      if (!(share > 0 && share < 1 && gap <= widest)) continue
      const key = String(corner)
      if (!own.has(key) && gap < (taken.get(key)?.gap ?? Infinity)) taken.set(key, { edge, corner, share, gap })
    }
  }
  const byEdge = group(
    sort(taken.values(), ({ share }) => share),
    ({ edge }) => edge,
  )
  return rings.map((edges) =>
    edges.flatMap((edge) => [edge[0], ...(byEdge.get(edge) ?? []).map(({ corner }) => corner)]),
  )
}

/** Gives outlines that nearly meet the very same corners along their border, by which a map tells it from a coast. */
export function welded(outlines: readonly Outline[], seams: readonly Seam[]): Outline[] {
  const sides = group(
    seams.flatMap(([a, b, gap]): Seam[] => [
      [a, b, gap],
      [b, a, gap],
    ]),
    ([own]) => own,
  )
  const moved = [...outlines]
  const neighboursOf = (own: number, before = Infinity): Neighbour[] =>
    (sides.get(own) ?? []).filter(([, other]) => other < before).map(([, other, gap]) => [moved[other] ?? [], gap])
  outlines.forEach((outline, own) => (moved[own] = snapped(outline, neighboursOf(own, own))))
  return moved.map((outline, own) => threaded(outline, neighboursOf(own)))
}
