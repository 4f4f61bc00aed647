import { bearing, lineColours, midpoint, towards } from '@leyline/chart'
import type { ProvinceId } from '@leyline/rules/kernel'
import { borderOf, courseOf, endsOf, isSpan, stateOfLine, type AncientLine, type LineState } from '@leyline/rules/ley'
import type { Point } from '@leyline/rules/world'
import { pairs, rollup } from 'd3-array'
import { pointsAlong, type MapModel, type VisibleArea } from '../model.ts'
import type { LeyView } from '../props.ts'

/** A line or hook-up of any origin, as it is drawn. */
export interface Strand {
  readonly name: string
  readonly kind: 'line' | 'hook-up' | 'borrowed line' | 'ancient line'
  /** Named only where the map shows more than the reader's own. */
  readonly owner: string | null
  readonly state: LineState
  readonly guarded: boolean
  readonly colour: string
  readonly path: readonly ProvinceId[]
  /** Where magic can be drawn from it. */
  readonly taps: readonly ProvinceId[]
  /** Where power enters it, if any does. */
  readonly inlet?: ProvinceId | undefined
}

export interface Drawn {
  readonly strand: Strand
  readonly course: readonly Point[]
  /** One for each border that it crosses, pointing the way that power flows. */
  readonly chevrons: readonly (readonly Point[])[]
  readonly rings: readonly { readonly at: Point; readonly radius: number }[]
}

const ANCIENT = '#b8902a'
/** In pixels: from one lane to the next, from one ring to the next, and the width of a province that has room for its marks. */
const [LANE, RING, ROOMY] = [6, 4, 55]
/** The share of a province's width that all the lanes across one border may take. */
const BUNDLE = 0.3
const MOST_RINGS = 4
const CROWD = 40

function strandsOfWizard({ regent, lines, borrowed = [], inlets }: LeyView, model: MapModel, alone: boolean): Strand[] {
  const colours = lineColours(lines)
  const own = lines.map((line): Strand => ({
    name: line.name,
    kind: isSpan(line) ? 'line' : 'hook-up',
    owner: alone ? null : model.nameOf(regent),
    state: stateOfLine(line, lines),
    guarded: isSpan(line) && line.guards.length > 0,
    colour: (alone ? colours.get(line.name) : undefined) ?? model.colourOf(regent),
    path: courseOf(line),
    taps: isSpan(line) ? [...endsOf(line.path), ...line.stops] : [line.at],
    inlet: inlets?.get(line.name),
  }))
  const lent = borrowed.flatMap(({ from, conduits }) =>
    conduits.map((conduit): Strand => ({
      ...conduit,
      kind: 'borrowed line',
      owner: model.nameOf(from),
      guarded: false,
      colour: model.colourOf(from),
    })),
  )
  return alone ? [...own, ...lent] : own
}

export function strandsOf(ley: readonly LeyView[], placed: readonly AncientLine[], model: MapModel): Strand[] {
  const ancient = new Map(
    [...placed, ...ley.flatMap(({ ancientLines = [] }) => ancientLines)].map((line) => [line.name, line]),
  )
  return [
    ...[...ancient.values()].map((line): Strand => ({
      ...line,
      kind: 'ancient line',
      owner: null,
      state: 'active',
      guarded: false,
      colour: ANCIENT,
      taps: [],
      inlet: line.path[0],
    })),
    ...ley.flatMap((wizard) => strandsOfWizard(wizard, model, ley.length === 1)),
  ]
}

export function describeStrand({ name, kind, owner, state, guarded }: Strand): string {
  return `${name}: ${[owner ? `${kind} of ${owner}` : kind, state, ...(guarded ? ['guarded'] : [])].join(', ')}`
}

function chevronsOn({ path, inlet }: Strand, legs: readonly (readonly Point[])[]): Point[][] {
  if (inlet === undefined) return []
  return legs.flatMap((leg, index) => {
    const [from, to] = index < path.indexOf(inlet) ? leg.toReversed() : leg
    if (!from || !to) return []
    const back = bearing(to, from)
    const tip = towards(midpoint(from, to), back, -4)
    return [[towards(tip, back - 0.7, 10), tip, towards(tip, back + 0.7, 10)]]
  })
}

/** Gives each caller the next number for a place, from 0. */
function counter(): (...place: string[]) => number {
  const counts = new Map<string, number>()
  return (...place) => {
    const key = JSON.stringify(place)
    const earlier = counts.get(key) ?? 0
    counts.set(key, earlier + 1)
    return earlier
  }
}

/** How wide a province is on the screen. */
function roomIn({ chart }: MapModel, { transform }: VisibleArea): number {
  return chart.breadth * transform.k
}

/** Whether there are so many strands, seen from so far, that each must be a hairline for the land to show. */
export function isCrowded(strands: readonly Strand[], model: MapModel, view: VisibleArea): boolean {
  return strands.length > CROWD && roomIn(model, view) <= 2.5 * ROOMY
}

/**
 * Strands that cross the same border run side by side, and those that tap the same province ring it in turn.
 * However many there are, they keep within their province: lanes draw closer, and the last rings lie on one another.
 */
export function drawStrands(strands: readonly Strand[], model: MapModel, view: VisibleArea): Drawn[] {
  const [room, crowded] = [roomIn(model, view), isCrowded(strands, model, view)]
  const innermost = room > ROOMY ? 15 : crowded ? 3 : 6
  const mostRings = crowded ? 1 : Math.min(MOST_RINGS, Math.max(2, Math.floor((room / 2 - innermost) / RING) + 1))
  const traffic = rollup(
    strands.flatMap(({ path }) => pairs(path)),
    ({ length }) => length,
    (step) => JSON.stringify(borderOf(...step)),
  )
  const [nextLane, nextRing] = [counter(), counter()]
  return strands.map((strand) => {
    const legs = pairs(strand.path).map((step) => {
      const border = borderOf(...step)
      const [from, to] = pointsAlong(border, model, view)
      if (!from || !to) return []
      const lane = nextLane(...border)
      const width = Math.min(crowded ? 1.5 : LANE, (room * BUNDLE) / (traffic.get(JSON.stringify(border)) ?? 1))
      const aside = Math.ceil(lane / 2) * (lane % 2 === 0 ? width : -width)
      return pointsAlong(step, model, view).map((point) => towards(point, bearing(from, to) + Math.PI / 2, aside))
    })
    const rings = strand.taps.flatMap((id) =>
      pointsAlong([id], model, view).map((at) => ({
        at,
        radius: innermost + RING * Math.min(nextRing(id), mostRings - 1),
      })),
    )
    return { strand, course: legs.flat(), chevrons: crowded ? [] : chevronsOn(strand, legs), rings }
  })
}
