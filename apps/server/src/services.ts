import type { Store } from '@leyline/store'
import type { Logger } from 'pino'
import type { SignIn } from './accounts/sign-in.ts'
import type { BackupScheduler } from './backup/scheduler.ts'
import type { CampaignRegistry } from './campaign/registry.ts'
import type { DeadlineScheduler } from './campaign/deadline-scheduler.ts'
import type { DiscordBot } from './discord/bot.ts'
import type { JobRunner } from './founding/job-runner.ts'
import type { Throttle } from './http/throttle.ts'
import type { Mailer } from './notices/mailer.ts'
import type { NoticeSender } from './notices/sender.ts'
import type { Meter } from './metrics/meter.ts'
import type { Directory } from './showcase/cards.ts'
import type { Press } from './showcase/press.ts'

/** What the routes work with. */
export interface Services {
  readonly store: Store
  readonly campaigns: CampaignRegistry
  readonly jobs: JobRunner
  readonly throttle: Throttle
  readonly log: Logger
  readonly meter: Meter | undefined
  readonly scheduler: DeadlineScheduler
  /** Undefined unless the host has asked for scheduled backups. */
  readonly backups: BackupScheduler | undefined
  readonly noticeSender: NoticeSender
  /** Undefined unless the host has set up e-mail. */
  readonly mailer: Mailer | undefined
  readonly signIn: SignIn
  readonly press: Press
  readonly directory: Directory
  /** Undefined where the host has set up no bot. */
  readonly discord: DiscordBot | undefined
  /** The time, in milliseconds since 1970. */
  readonly now: () => number
  /** The address that players use, where a proxy stands in front. */
  readonly publicUrl: URL | undefined
}
