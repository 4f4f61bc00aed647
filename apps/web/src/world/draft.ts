import type { ImportChoices } from '@leyline/scenario'
import type { Background } from '../map/props.ts'
import type { World } from './model/world.ts'
import type { ImportReport } from './worker.ts'

export interface Sources {
  readonly files: readonly File[]
  readonly choices: ImportChoices
}

export interface Picture extends Background {
  readonly file: File
}

/** All that one undo brings back. */
export interface WorldDraft {
  readonly world: World
  readonly picture: Picture | null
  readonly sources: Sources
  readonly report: ImportReport | null
  /** Whether the world has been changed since it was read from its sources. */
  readonly edited: boolean
}
