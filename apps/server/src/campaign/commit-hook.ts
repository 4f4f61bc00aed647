import type { Entry } from '@leyline/events'
import type { CampaignRecord, Commit } from '@leyline/store'
import type { Game } from '@leyline/turn'

export interface PendingCommit {
  readonly record: CampaignRecord
  readonly before: Game
  readonly after: Game
  readonly entries: readonly Entry[]
}

/** Is shown each commit before it is stored, and may add writes of its own to the same transaction. */
export type CommitHook = (commit: PendingCommit) => Commit['also']
