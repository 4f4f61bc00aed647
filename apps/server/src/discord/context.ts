import type { CampaignContext } from '../campaign/context.ts'
import type { CampaignRegistry } from '../campaign/registry.ts'
import type { Throttle } from '../http/throttle.ts'
import type { Press } from '../showcase/press.ts'

/** What the bot works with. */
export interface BotContext extends CampaignContext {
  readonly campaigns: CampaignRegistry
  readonly press: Press
  readonly throttle: Throttle
  readonly publicUrl: URL
}
