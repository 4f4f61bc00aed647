import { distance, isWithin, type Box, type Region } from '@leyline/chart'
import { compareIds, type ProvinceId } from '@leyline/rules/kernel'
import type { Sighting } from '@leyline/rules/ley'
import type { Point, Province } from '@leyline/rules/world'
import { greatest, group, least, mean, sum } from 'd3-array'
import type { MapModel, VisibleArea } from '../model.ts'
import type { Markers } from '../overlays.ts'
import { boxAt, Room } from './room.ts'
import { placeSightings, type SightingLabel } from './sighting-labels.ts'

/** How much of a province there is room to show. */
export type Detail = 'dot' | 'name' | 'seal' | 'full'

export interface ProvinceLabel {
  readonly province: Province
  readonly at: Point
  readonly detail: Detail
  readonly size: number
  readonly markers: Markers
  /** Where its armies stand, from its site. */
  readonly camp: Point
}

export interface RealmLabel {
  readonly name: string
  readonly at: Point
  readonly size: number
}

export interface Realm {
  readonly name: string
  /** The sites that its name may stand near, the most central first. */
  readonly sites: readonly Point[]
  readonly breadth: number
}

/** Pixels across a province from which it may have each detail. */
export const NAME = 40
const SEAL = 62
const FULL = 88
/** The most provinces on the sheet for which even the nameless get a mark. */
const MOST_DOTS = 400
/** With no more provinces than this in sight, their names come before those of realms at any zoom. */
const FEW = 30
const LONGEST_NAME = 26
export const MOST_HOLDINGS = 6
export const HOLDING_WIDTH = 17.5
export const ARMY_WIDTH = 38

export function shortened(name: string, longest = LONGEST_NAME): string {
  return name.length > longest ? `${name.slice(0, longest - 1)}…` : name
}

export function realmsOf({ chart, provinces, nameOf }: MapModel): Realm[] {
  const nameAt = ({ id }: Region): string | undefined => {
    const { realm, ruler } = provinces.get(id) ?? {}
    return realm ?? (ruler ? nameOf(ruler) : undefined)
  }
  return [...group(chart.regions.values(), nameAt)]
    .flatMap(([name, all]) => {
      // Its name stays with whoever rules the most of it, and off what others have conquered.
      const byRuler = group(all, ({ id }) => provinces.get(id)?.ruler)
      const regions =
        greatest(byRuler.values(), (held: Region[]) => sum(held, ({ id }) => provinces.get(id)?.level)) ?? all
      const middle: Point = [mean(regions, ({ at }) => at[0]) ?? 0, mean(regions, ({ at }) => at[1]) ?? 0]
      const sites = regions.map(({ at }) => at).sort((a, b) => distance(a, middle) - distance(b, middle))
      const isCompact = (least(sites.map((site) => distance(site, middle))) ?? 0) < 0.7 * chart.breadth
      const breadth = Math.sqrt(sum(regions, (region) => region.breadth ** 2))
      return name ? [{ name, sites: [...(isCompact ? [middle] : []), ...sites.slice(0, 5)], breadth }] : []
    })
    .sort((a, b) => b.breadth - a.breadth)
}

/** A province's label while it is being fitted in. `breadth` is in pixels. */
interface Candidate extends ProvinceLabel {
  readonly breadth: number
}

function widthOf({ province, size }: ProvinceLabel): number {
  return shortened(province.name).length * size * 0.5 + 4
}

function named(label: Candidate, room: Room): Candidate {
  const box = boxAt(label.at, { width: widthOf(label), above: 5 + label.size, below: 3 })
  return room.claim(box, label.province) ? { ...label, detail: 'name' } : label
}

function sealed(label: Candidate, room: Room): Candidate {
  if (label.detail === 'dot' || label.breadth < SEAL) return label
  const box = boxAt(label.at, { width: widthOf(label), above: 14 + label.size, below: 12 })
  return room.claim(box, label.province) ? { ...label, detail: 'seal' } : label
}

function withHoldings(label: Candidate, room: Room): Candidate {
  const width = Math.min(label.markers.holdings.length, MOST_HOLDINGS) * HOLDING_WIDTH
  if (label.detail !== 'seal' || label.breadth < FULL || width === 0) return label
  return room.claim(boxAt(label.at, { width, above: -14, below: 43 })) ? { ...label, detail: 'full' } : label
}

/** Its arms, castle and magic, on either side of its seal. */
function flanksOf({ at: [x, y], detail, markers }: ProvinceLabel): Box {
  const flank = detail === 'name' ? 24 : 36
  return { left: x - flank - (markers.castle ? 16 : 0), right: x + flank, top: y - 9, bottom: y + 11 }
}

/** Armies stand under their province, or wherever about it they cover nothing. They never go unshown for want of room. */
function encamped(label: Candidate, room: Room): Candidate {
  const { at, detail, markers, size } = label
  if (detail === 'dot' || markers.armies.length === 0) return label
  const isCaptioned = markers.armies.some(({ reported, stances = [] }) => reported !== undefined || stances.length > 0)
  const reach = { width: markers.armies.length * ARMY_WIDTH, above: 7, below: isCaptioned ? 21 : 9 }
  const below = { name: 19, seal: 25, full: 55 }[detail]
  const above = -size - (detail === 'name' ? 15 : 24)
  const { left, right } = flanksOf(label)
  const [x, y] = at
  const usual: Point = [x, y + below]
  const spots: Point[] = [
    usual,
    ...[below, above].flatMap((down) => [0, -18, 18].map((across): Point => [x + across, y + down])),
    [right + reach.width / 2 + 1, y],
    [left - reach.width / 2 - 1, y],
  ]
  const spot = room.settle(spots, reach) ?? usual
  room.occupy(boxAt(spot, reach))
  return { ...label, camp: [spot[0] - x, spot[1] - y] }
}

function labelRealm(
  { name, sites, breadth }: Realm,
  view: VisibleArea,
  room: Room,
  shifts: readonly number[],
): RealmLabel[] {
  const across = breadth * view.transform.k
  if (across < NAME) return []
  const largest = Math.round(Math.min(26, Math.max(13, (across * 1.3) / Math.max(7, name.length))))
  const spots = sites
    .map(view.project)
    .flatMap(([x, y]) => shifts.map((shift): Point => [x, y + shift]))
    .filter((spot) => isWithin(spot, view.sheet))
  for (const size of new Set([largest, Math.max(13, Math.round(largest * 0.7))])) {
    const at = room.settle(spots, { width: shortened(name).length * size * 0.7, above: size * 0.6, below: size * 0.6 })
    if (at) return [{ name, at, size }]
  }
  return []
}

/** What is to be written on the map. */
export interface Lettering {
  readonly realms: readonly Realm[]
  /** The provinces whose names come first. */
  readonly wanted: ReadonlySet<ProvinceId>
  readonly markersAt: (province: Province) => Markers
  readonly sightings: readonly Sighting[]
}

/**
 * As many names as fit with no two overlapping: the wanted first, then realms from afar and provinces from near.
 * Seals, holdings, armies and sightings follow in that order, so that none takes room from what comes before it.
 */
export function placeLabels(
  model: MapModel,
  view: VisibleArea,
  { realms, wanted, markersAt, sightings }: Lettering,
): { provinces: ProvinceLabel[]; realms: RealmLabel[]; sightings: SightingLabel[] } {
  const room = new Room()
  const { k } = view.transform
  const usual = model.chart.breadth * k
  const candidates = view.regions
    .toSorted((a, b) => b.breadth - a.breadth)
    .flatMap((region): Candidate[] => {
      const province = model.provinces.get(region.id)
      const breadth = (region.breadth * k + usual) / 2
      const size = Math.round(Math.min(17, Math.max(12, 9 + breadth / 20)))
      if (!province) return []
      return [
        {
          province,
          at: view.project(region.at),
          breadth,
          size,
          detail: 'dot',
          markers: markersAt(province),
          camp: [0, 0],
        },
      ]
    })

  const first = candidates.filter(({ province }) => wanted.has(province.id)).map((label) => named(label, room))
  const afar =
    usual < SEAL && candidates.length > FEW ? realms.flatMap((realm) => labelRealm(realm, view, room, [0])) : null
  const rest = candidates
    .filter(({ province }) => !wanted.has(province.id))
    .map((label) => (label.breadth >= NAME ? named(label, room) : label))
    .filter(({ detail }) => detail !== 'dot' || candidates.length <= MOST_DOTS)
  const fitted = [...first, ...rest].map((label) => sealed(label, room)).map((label) => withHoldings(label, room))
  for (const label of fitted) if (label.detail !== 'dot') room.occupy(flanksOf(label))
  const provinces = fitted.map((label) => encamped(label, room))
  return {
    provinces: provinces.sort((a, b) => compareIds(a.province.id, b.province.id)),
    sightings: placeSightings(sightings, model, view, room),
    realms: afar ?? realms.flatMap((realm) => labelRealm(realm, view, room, [0, 16, -16, 48, -48, 66])),
  }
}
