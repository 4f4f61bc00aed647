import type { State } from '@leyline/campaign'
import type { HistoryOutline } from '@leyline/history'
import type { Calendar, ProvinceId, RegentId, Viewer } from '@leyline/rules/kernel'
import type { Province } from '@leyline/rules/world'
import type { HistoryReading } from './recollection.svelte.ts'

/** One viewer's history, seen from one moment of it. A live campaign is one, and so is a saved replay. */
export interface HistoryView {
  readonly viewer: Viewer
  readonly history: HistoryOutline
  readonly moment: number
  readonly inPast: boolean
  readonly state: State
  readonly calendar: Calendar | null
  readonly provinces: readonly Province[]
  readonly colours: ReadonlyMap<RegentId, string>
  selected: ProvinceId | null
  /** The provinces of the sentence under the pointer, for a map that marks them. */
  pointedAt?: readonly ProvinceId[]
  readonly nameOf: (viewer: Viewer) => string
  /** Reads events and states. It gives undefined while they are being fetched, and is reactive. */
  recall<T>(read: HistoryReading<T>): T | undefined
  /** The same, for one who can wait. */
  fetch<T>(read: HistoryReading<T>): Promise<T>
  /** Null is the last moment, here and in `travel`. */
  pathTo(tab: string, at: number | null): string
  travel(at: number | null): void
}
