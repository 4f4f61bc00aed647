import { bearing, isWithin, midpoint, towards } from '@leyline/chart'
import { compareWhen } from '@leyline/rules/kernel'
import type { Sighting } from '@leyline/rules/ley'
import type { Point } from '@leyline/rules/world'
import { greatest, group } from 'd3-array'
import { pointsAlong, type MapModel, type VisibleArea } from '../model.ts'
import { boxAt, type Room } from './room.ts'

export interface SightingLabel {
  readonly sighting: Sighting
  /** A stretch of the line, across the border. */
  readonly glimpse: readonly Point[]
  /** Null where there is no room for one. */
  readonly eye: Point | null
  readonly isDated: boolean
}

const EYE_REACH = { width: 20, above: 7, below: 7 }
const DATE_REACH = { width: 42, above: -8, below: 21 }
/** Pixels along the border from where the line crossed it. */
const SHIFTS = [0, 12, -12, 24, -24, 36, -36]

/** The latest sighting on each border, in the room that the provinces have left. */
export function placeSightings(
  sightings: readonly Sighting[],
  model: MapModel,
  view: VisibleArea,
  room: Room,
): SightingLabel[] {
  return [...group(sightings, ({ between }) => JSON.stringify(between)).values()].flatMap((all) => {
    const sighting = greatest(all, (a: Sighting, b: Sighting) => compareWhen(a.when, b.when))
    const [from, to] = pointsAlong(sighting?.between ?? [], model, view)
    if (!sighting || !from || !to || !isWithin(midpoint(from, to), view.sheet)) return []
    const [at, angle] = [midpoint(from, to), bearing(from, to)]
    const eye =
      room.settle(
        SHIFTS.map((shift) => towards(at, angle + Math.PI / 2, shift)),
        EYE_REACH,
      ) ?? null
    const glimpse = [-22, 22].map((reach) => towards(at, angle, reach))
    return { sighting, glimpse, eye, isDated: eye !== null && room.claim(boxAt(eye, DATE_REACH)) }
  })
}
