import type { ImportChoices, ImportResult, Scenario } from '@leyline/scenario'
import type { Background } from '../map/props.ts'
import type { EditedWorld } from './model/world.ts'

export type ImportReport = Omit<ImportResult, 'scenario'>

/** Each name that the files know, and what it has been changed to. */
export type Renamed = Readonly<Record<'provinces' | 'regents', readonly (readonly [first: string, latest: string])[]>>

export interface Sources {
  readonly files: readonly File[]
  readonly choices: ImportChoices
}

export interface Picture extends Background {
  readonly file: File
}

/** All that one undo brings back. */
export interface WorldDraft {
  /** Founding is asked for under this key, so that it happens once. */
  readonly key: string
  readonly world: EditedWorld
  readonly picture: Picture | null
  readonly sources: Sources
  /** The world that the files are laid over, if they were not the beginning. */
  readonly ground?: Scenario | null
  /** With an amendment: the campaign as it stood when the changes were begun. */
  readonly base?: EditedWorld
  readonly renamed?: Renamed
  readonly report: ImportReport | null
  /** Whether the world has been changed since it was read from its sources. */
  readonly edited: boolean
}
