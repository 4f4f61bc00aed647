import type { SeenEvent } from '@leyline/protocol'
import type { Viewer } from '@leyline/rules/kernel'
import type { Background } from '../map/props.ts'

/** All that a replay file knows. */
export interface Recording {
  readonly viewer: Viewer
  readonly events: readonly SeenEvent[]
  readonly background: Background | null
}

/** The id of the element that holds it, as JSON. */
export const RECORDING = 'recording'
