import { packState, unpackState, type PackedState } from '@leyline/campaign'
import { EVENT_FORMAT } from '@leyline/events'
import { geographyOf, withoutGeography, type Geography, type ProvinceStanding } from '@leyline/rules/world'
import type { Game } from './game.ts'
import type { Position } from './position.ts'

/** Raise it when the shape of the state, the machine or the landmarks changes and no event's does. */
const STATE_REVISION = 4

/** It rises with either of its parts. Snapshots of any other format are thrown away. */
export const SNAPSHOT_FORMAT = EVENT_FORMAT + STATE_REVISION

/** A game as data that survives JSON. */
export interface Snapshot {
  readonly state: PackedState
  readonly position: Position
}

export function toSnapshot({ state, position }: Game): Snapshot {
  return { state: packState(state), position }
}

export function fromSnapshot({ state, position }: Snapshot): Game {
  return { state: unpackState(state), position }
}

/** A snapshot without its ground: where the provinces lie, which is most of a large one and seldom changes. */
export interface LightSnapshot {
  readonly state: Omit<PackedState, 'provinces'> & { readonly provinces: readonly ProvinceStanding[] }
  readonly position: Position
}

export type SnapshotGround = readonly Geography[]

export function withoutGround({ state, position }: Snapshot): [LightSnapshot, SnapshotGround] {
  const { provinces } = state
  return [{ state: { ...state, provinces: provinces.map(withoutGeography) }, position }, provinces.map(geographyOf)]
}

export function withGround({ state, position }: LightSnapshot, ground: SnapshotGround): Snapshot {
  const provinces = state.provinces.map((standing, index) => ({ ...standing, ...(ground[index] as Geography) }))
  return { state: { ...state, provinces }, position }
}
