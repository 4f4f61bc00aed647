import type { DraftProvince, ProvinceFacts } from '../import/province-index.ts'
import type { Slack } from './contacts.ts'
import type { Outline } from './plane.ts'

export interface ImportedRegion {
  readonly name: string
  readonly place: string
  readonly outline: Outline
  readonly land: ProvinceFacts
  /** Its province, where that is known by something better than its name. */
  readonly province?: DraftProvince
}

/** A map in its own coordinates. */
export interface ImportedMap {
  readonly file: string
  readonly regions: readonly ImportedRegion[]
  /** Land that is in no province, and that no ship can cross. */
  readonly wilds: readonly Outline[]
  /** Pairs of regions, where the file lists neighbours. Otherwise they follow from the outlines. */
  readonly borders?: readonly (readonly [number, number])[]
  readonly up: 'y' | '-y'
  /** Miles to a unit, where it is known. */
  readonly scale: number | 'degrees' | undefined
  readonly slack?: Slack
  /** The names of shapes that were put among the wilds, since no table lists them. */
  readonly passed?: readonly string[]
}
