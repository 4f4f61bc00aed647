import type { Store } from '@leyline/store'
import type { Logger } from 'pino'
import type { CommitHook } from './commit-hook.ts'

/** What all the loaded campaigns of a server share. */
export interface CampaignContext {
  readonly store: Store
  readonly log: Logger
  /** The time, in milliseconds since 1970. */
  readonly now: () => number
  readonly commitHook?: CommitHook | undefined
}
