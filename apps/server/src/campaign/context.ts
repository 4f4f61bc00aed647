import type { Store } from '@leyline/store'
import type { Logger } from 'pino'
import type { CommitHook } from './commit-hook.ts'

/** What all the writers of a thread share. */
export interface WriterContext {
  readonly store: Store
  /** The time, in milliseconds since 1970. */
  readonly now: () => number
  readonly commitHook?: CommitHook | undefined
  /** How long one campaign may decide before it stores what it has and lets the others have a turn. */
  readonly sliceMs?: number
}

/** What all the loaded campaigns of a server share. */
export interface CampaignContext extends WriterContext {
  readonly log: Logger
}
