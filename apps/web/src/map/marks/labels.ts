import { compareIds, type ProvinceId } from '@leyline/rules/kernel'
import type { Point, Province } from '@leyline/rules/world'
import { greatest, group, least, mean, sum } from 'd3-array'
import type { Region } from '../chart/chart.ts'
import { distance, isWithin, overlaps, type Box } from '../chart/geometry.ts'
import type { MapModel, View } from '../model.ts'

/** How much of a province there is room to show. */
export type Detail = 'dot' | 'name' | 'seal' | 'full'

export interface ProvinceLabel {
  readonly province: Province
  readonly at: Point
  readonly detail: Detail
  readonly size: number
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

/** How far under a province's site its armies stand. */
export function armiesBelow(detail: Detail, holdings: number): number {
  return detail === 'name' ? 18 : detail === 'full' && holdings > 0 ? 55 : 25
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

/** The room that is taken on the sheet. It holds a few hundred boxes at most, since no two overlap. */
class Room {
  readonly #taken = new Map<object, Box>()

  /** Keeps later claims off a box, whatever is there already. */
  occupy(box: Box): void {
    this.#taken.set(box, box)
  }

  /** Takes the place of the owner's earlier claim, if there is room. */
  claim(owner: object, [x, y]: Point, width: number, above: number, below: number): boolean {
    const box = { left: x - width / 2, right: x + width / 2, top: y - above, bottom: y + below }
    for (const [other, taken] of this.#taken) if (other !== owner && overlaps(box, taken)) return false
    this.#taken.set(owner, box)
    return true
  }
}

/** A province's label while it is being fitted in. `breadth` is in pixels. */
interface Candidate extends ProvinceLabel {
  readonly breadth: number
}

function widthOf({ province, size }: ProvinceLabel): number {
  return shortened(province.id).length * size * 0.5 + 4
}

function named(label: Candidate, room: Room): Candidate {
  return room.claim(label.province, label.at, widthOf(label), 5 + label.size, 3) ? { ...label, detail: 'name' } : label
}

/** Figures come only after every name has had its chance. */
function detailed(label: Candidate, armies: number, room: Room): Candidate {
  const { province, at, size, breadth, detail } = label
  if (detail === 'dot' || breadth < SEAL) return label
  const row = Math.max(Math.min(province.holdings.length, MOST_HOLDINGS) * HOLDING_WIDTH, armies * ARMY_WIDTH)
  const depth = armies > 0 ? armiesBelow('full', province.holdings.length) + 5 : 43
  if (!room.claim(province, at, widthOf(label), 14 + size, 12)) return label
  return { ...label, detail: breadth >= FULL && room.claim(label, at, row, -14, depth) ? 'full' : 'seal' }
}

/** What hangs about a province's name and seal: its arms, castle and magic on the flanks, and its armies beneath. */
function markersOf({ province, at: [x, y], detail }: ProvinceLabel, armies: number): Box[] {
  if (detail === 'dot') return []
  const flank = detail === 'name' ? 24 : 36
  const reach = (armies * ARMY_WIDTH) / 2
  const bottom = y + armiesBelow(detail, province.holdings.length) + 10
  const banners = { left: x - reach, right: x + reach, top: y, bottom }
  return [
    { left: x - flank - (province.castle > 0 ? 16 : 0), right: x + flank, top: y - 9, bottom: y + 11 },
    ...(armies > 0 ? [banners] : []),
  ]
}

function labelRealm({ name, sites, breadth }: Realm, view: View, room: Room, shifts: readonly number[]): RealmLabel[] {
  const across = breadth * view.transform.k
  if (across < NAME) return []
  const largest = Math.round(Math.min(26, Math.max(13, (across * 1.3) / Math.max(7, name.length))))
  const spots = sites
    .map(view.project)
    .flatMap(([x, y]) => shifts.map((shift): Point => [x, y + shift]))
    .filter((spot) => isWithin(spot, view.sheet))
  for (const size of new Set([largest, Math.max(13, Math.round(largest * 0.7))])) {
    const at = spots.find((spot) =>
      room.claim(sites, spot, shortened(name).length * size * 0.7, size * 0.6, size * 0.6),
    )
    if (at) return [{ name, at, size }]
  }
  return []
}

/** As many names as fit with no two overlapping: the `wanted` first, then realms from afar and provinces from near. */
export function placeLabels(
  model: MapModel,
  realms: readonly Realm[],
  view: View,
  wanted: ReadonlySet<ProvinceId>,
): { provinces: ProvinceLabel[]; realms: RealmLabel[] } {
  const room = new Room()
  const { k } = view.transform
  const usual = model.chart.breadth * k
  const candidates = view.regions
    .toSorted((a, b) => b.breadth - a.breadth)
    .flatMap((region): Candidate[] => {
      const province = model.provinces.get(region.id)
      const breadth = (region.breadth * k + usual) / 2
      const size = Math.round(Math.min(17, Math.max(12, 9 + breadth / 20)))
      return province ? [{ province, at: view.project(region.at), breadth, size, detail: 'dot' }] : []
    })

  const first = candidates.filter(({ province }) => wanted.has(province.id)).map((label) => named(label, room))
  const afar =
    usual < SEAL && candidates.length > FEW ? realms.flatMap((realm) => labelRealm(realm, view, room, [0])) : null
  const rest = candidates
    .filter(({ province }) => !wanted.has(province.id))
    .map((label) => (label.breadth >= NAME ? named(label, room) : label))
    .filter(({ detail }) => detail !== 'dot' || candidates.length <= MOST_DOTS)
  const armiesAt = ({ province }: ProvinceLabel): number => model.armies.get(province.id)?.length ?? 0
  const provinces = [...first, ...rest].map((label) => detailed(label, armiesAt(label), room))
  for (const label of provinces) for (const box of markersOf(label, armiesAt(label))) room.occupy(box)
  return {
    provinces: provinces.sort((a, b) => compareIds(a.province.id, b.province.id)),
    realms: afar ?? realms.flatMap((realm) => labelRealm(realm, view, room, [0, 16, -16, 48, -48, 66])),
  }
}
