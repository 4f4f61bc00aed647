import { Chance } from '@leyline/bots'
import type { Point } from '@leyline/rules/world'

/** A hexagon's corners, clockwise, in half-widths across and half-sides down. */
const CORNERS: readonly Point[] = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
]
const [ACROSS, DOWN] = [24, 14]

type Edge = readonly [from: Point, to: Point]

export interface Plot {
  readonly at: [number, number]
  readonly shape: [number, number][][]
  /** The marks of its neighbours. */
  readonly borders: string[]
}

function mean(points: readonly Point[]): Point {
  const [x, y] = points.reduce((sum, point) => [sum[0] + point[0], sum[1] + point[1]])
  return [x / points.length, y / points.length]
}

/** Puts a point on the map, nudged by an amount that depends on the point alone, so that neighbours still meet. */
function drawn([x, y]: Point, nudge: number): [number, number] {
  const chance = new Chance(x, y)
  return [Math.round(x * ACROSS) + chance.between(-nudge, nudge), Math.round(y * DOWN) + chance.between(-nudge, nudge)]
}

function edgesOf([x, y]: Point): Edge[] {
  const corners = CORNERS.map(([dx, dy]): Point => [x + dx, y + dy])
  return corners.map((corner, side) => [corners.at(side - 1) ?? corner, corner])
}

/** Joins the edges of a province without holes into its outline, cutting the corners to hide the hexagons. */
function outline(edges: readonly Edge[], isJunction: (corner: Point) => boolean): [number, number][] {
  const leaving = new Map(edges.map((edge) => [String(edge[0]), edge]))
  const ring = new Set(edges.slice(0, 1))
  for (const edge of ring) ring.add(leaving.get(String(edge[1])) ?? edge)
  return [...ring].flatMap((edge) => [...(isJunction(edge[0]) ? [drawn(edge[0], 3)] : []), drawn(mean(edge), 5)])
}

/** Reads a chart of hexagons into the shape, centre and neighbours of each mark. */
export function survey(chart: string): Map<string, Plot> {
  const cells = chart
    .split('\n')
    .flatMap((line, row) =>
      [...line.matchAll(/\w/g)].map(({ 0: mark, index }) => ({ mark, at: [index + 2, 3 * row] as const })),
    )
  const owners = new Map(cells.flatMap(({ mark, at }) => edgesOf(at).map((edge) => [String(edge), mark])))
  const across = ([from, to]: Edge): string | undefined => owners.get(String([to, from]))
  const marks = [...new Set(cells.map(({ mark }) => mark))]
  const centresOf = (mark: string): Point[] => cells.filter((cell) => cell.mark === mark).map(({ at }) => at)
  const rimOf = (mark: string): Edge[] =>
    centresOf(mark)
      .flatMap(edgesOf)
      .filter((edge) => across(edge) !== mark)
  const sidesAt = new Map<string, Set<string>>()
  for (const edge of marks.flatMap(rimOf))
    for (const end of edge.map(String))
      sidesAt.set(end, (sidesAt.get(end) ?? new Set<string>()).add(String(mean(edge))))
  const isJunction = (corner: Point): boolean => (sidesAt.get(String(corner))?.size ?? 0) > 2

  return new Map(
    marks.map((mark) => {
      const rim = rimOf(mark)
      const borders = [...new Set(rim.flatMap((edge) => across(edge) ?? []))]
      return [mark, { at: drawn(mean(centresOf(mark)), 0), shape: [outline(rim, isJunction)], borders }]
    }),
  )
}
