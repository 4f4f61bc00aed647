import type { LayOut } from '@leyline/chart'
import type { Homebrew } from '@leyline/rules/homebrew'
import type { Calendar, LineName, ProvinceId, Viewer } from '@leyline/rules/kernel'
import type { AncientLine } from '@leyline/rules/ley'
import type { Domain, Point, Province } from '@leyline/rules/world'
import type { Snippet } from 'svelte'
import type { Manoeuvres } from '../war/manoeuvres.ts'
import type { PlottedMarch } from '../war/marches.ts'
import type { Camera } from './camera.svelte.ts'
import type { Army, MapRegent } from './model.ts'
import type { MapChoices, Overlay } from './overlays.ts'

/** One wizard's magic: `{ ...domain, access: accessOf(sight) }` will do. */
export interface LeyView
  extends Pick<Domain, 'regent' | 'lines'>, Partial<Pick<Domain, 'borrowed' | 'ancientLines' | 'sightings'>> {
  /** The level at which he can cast in each province. */
  readonly access?: ReadonlyMap<ProvinceId, number>
  /** Where power enters each line, from which it flows both ways. */
  readonly inlets?: ReadonlyMap<LineName, ProvinceId>
}

/** The path of a saved order. A path of one province is drawn as a ring. */
export interface PlannedPath {
  readonly path: readonly ProvinceId[]
  readonly label?: string
}

/** A picture under the map, with its top left corner at the origin of the provinces' positions. */
export interface Background {
  readonly url: string
  readonly width: number
  readonly height: number
}

/** The atlas takes state and emits intents. It fills its parent, which must have a height. */
export interface AtlasProps {
  readonly provinces: readonly Province[]
  readonly regents: readonly MapRegent[]
  readonly armies: readonly Army[]
  /** Whether the legend explains the signs of full war. */
  readonly fullWar?: boolean
  /** For the titles and looks of the referee's own terrains and holdings. */
  readonly homebrew?: Homebrew | undefined
  readonly calendar?: Calendar | null
  /** One wizard's lines each get a colour of `lineColours`; several wizards' get their owners' colours. */
  readonly ley?: readonly LeyView[]
  /** Those that the referee placed. */
  readonly ancientLines?: readonly AncientLine[]
  /** From afar, the map shows what concerns this seat. */
  readonly reader?: Viewer | null
  /** It can be bound. */
  readonly choices?: MapChoices
  /** Overlays that are drawn in full, whatever the zoom and the choices. */
  readonly needed?: readonly Overlay[] | undefined
  /** The reader's own lands. The view opens on them where the whole map is too small to read. */
  readonly home?: readonly ProvinceId[]
  /** It is brought into view if it is off the screen. */
  readonly selected?: ProvinceId | null
  /** The provinces that an order may name, with the rest dimmed. Null when no order is being given. */
  readonly pickable?: Iterable<ProvinceId> | null
  readonly highlighted?: Iterable<ProvinceId>
  /** Where something has just happened. */
  readonly spotlight?: readonly ProvinceId[]
  /** Whether the view goes to the spotlight. Afterwards it goes back, unless the reader has moved it. */
  readonly following?: boolean
  /** Whether the table stands in for the map. It can be bound. */
  readonly tabular?: boolean
  /** The path of the order being written. */
  readonly draft?: readonly ProvinceId[] | null
  readonly plans?: readonly PlannedPath[]
  /** The route of the march being written, and where its army could be after one round. */
  readonly draftMarch?: PlottedMarch | undefined
  readonly reach?: Iterable<ProvinceId> | undefined
  /** Those that are ordered or under way. */
  readonly marches?: readonly PlottedMarch[]
  /** They are acted out whenever they change. */
  readonly manoeuvres?: Manoeuvres | undefined
  readonly background?: Background | null
  /** Places the provinces that have no position. It is handed in, since most worlds need not fetch it. */
  readonly layOut: LayOut | undefined
  /** Any province can be picked, even a dimmed one, so that the page can say why it will not do. */
  readonly onpick?: (province: ProvinceId) => void
  /** When set, a click picks a bare point instead of a province. */
  readonly onplace?: ((point: Point) => void) | undefined
  /** Drawn over all else. */
  readonly marks?: Snippet<[Camera]>
  /** When set, the selected province can be dragged by its seal. */
  readonly onmove?: ((province: ProvinceId, to: Point) => void) | undefined
}
