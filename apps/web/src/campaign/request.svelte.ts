import type { Command } from '@leyline/campaign'
import type { Campaign } from './campaign.svelte.ts'

/** The fate of the command that a form last sent. */
export class Request {
  pending = $state(false)
  refusal = $state<string | null>(null)

  /** True once the command is accepted. */
  async send(campaign: Campaign, command: Command): Promise<boolean> {
    this.pending = true
    this.refusal = null
    const refusal = await campaign.send(command)
    this.refusal = refusal
    this.pending = false
    return refusal === null
  }
}
