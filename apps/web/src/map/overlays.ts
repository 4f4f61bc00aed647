import type { OrderKind } from '@leyline/rules/orders'
import type { ProvinceId, Viewer } from '@leyline/rules/kernel'
import type { Holding, Province } from '@leyline/rules/world'
import type { Colouring } from './layers.ts'
import type { Army, MapModel } from './model.ts'

export const OVERLAYS = {
  terrain: 'Terrain',
  holdings: 'Holdings',
  armies: 'Armies and castles',
  roads: 'Roads and trade',
  ley: 'Ley lines',
} as const

export type Overlay = keyof typeof OVERLAYS

export const EVERY_OVERLAY = Object.keys(OVERLAYS) as Overlay[]

/** How much of each overlay is drawn. `some` is what concerns the reader. */
export type Extents = Readonly<Record<Overlay, 'all' | 'some' | 'none'>>

/** What a reader has asked of the map. An overlay that is not named is left to the map. */
export interface MapChoices {
  readonly colouring: Colouring
  readonly overlays: Readonly<Partial<Record<Overlay, boolean>>>
}

export const NO_CHOICES: MapChoices = { colouring: 'realms', overlays: {} }

/** Pixels across a usual province, from which there is room for every overlay. */
const CLOSE = 170
const FROM_AFAR: Extents = { terrain: 'all', holdings: 'some', armies: 'some', roads: 'some', ley: 'all' }

/** By the id of a kind of order, or else by its group. */
const NEEDS: Record<string, readonly Overlay[]> = {
  build: ['roads'],
  fortify: ['holdings', 'armies'],
  investiture: ['holdings', 'armies'],
  'trade-route': ['holdings', 'roads', 'terrain'],
  Intrigue: ['holdings'],
  'Land and holdings': ['holdings'],
  'Ley lines': ['ley'],
  'House rules': ['holdings'],
  'Realm spells': ['ley', 'holdings', 'armies'],
  War: ['armies', 'roads', 'terrain'],
}

/** What someone who is writing an order needs to see. */
export function overlaysFor({ id, group }: Pick<OrderKind, 'id' | 'group'>): readonly Overlay[] {
  return NEEDS[id] ?? NEEDS[group] ?? []
}

/** A form's needs come before the reader's choices, and those before the zoom. */
export function extentsOf({ overlays }: MapChoices, needed: readonly Overlay[], breadth: number): Extents {
  const extentOf = (overlay: Overlay): Extents[Overlay] => {
    if (needed.includes(overlay) || overlays[overlay]) return 'all'
    if (overlays[overlay] === false) return 'none'
    return breadth >= CLOSE ? 'all' : FROM_AFAR[overlay]
  }
  return Object.fromEntries(EVERY_OVERLAY.map((overlay) => [overlay, extentOf(overlay)])) as Extents
}

/** What is drawn about a province's name. */
export interface Markers {
  readonly holdings: readonly Holding[]
  readonly armies: readonly Army[]
  readonly castle: boolean
}

/** All that lies in the reader's provinces and in those `noticed` concerns them. So does any army, and any siege. */
export function markersOf(
  province: Province,
  model: Pick<MapModel, 'armies'>,
  extents: Extents,
  reader: Viewer | null,
  noticed: ReadonlySet<ProvinceId>,
): Markers {
  const { id, ruler, occupier, besieger, castle, holdings } = province
  const isNear = noticed.has(id) || (reader !== null && (ruler === reader || occupier === reader))
  const shows = (overlay: Overlay, concerns: boolean): boolean =>
    extents[overlay] === 'all' || (extents[overlay] === 'some' && (isNear || concerns))
  return {
    holdings: holdings.filter(({ regent }) => shows('holdings', regent === reader)),
    armies: shows('armies', true) ? (model.armies.get(id) ?? []) : [],
    castle: castle > 0 && shows('armies', Boolean(besieger)),
  }
}
