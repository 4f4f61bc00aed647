import type { Command } from '@leyline/campaign'
import { createSubscriber } from 'svelte/reactivity'
import type { FormDraft } from '../outbox/outbox.svelte.ts'
import type { Campaign } from './campaign.svelte.ts'

/** The fate of the command that a form last sent. If the form is gone by then, the outbox tells of a refusal instead. */
export class Request {
  pending = $state(false)
  #refusal = $state<string | null>(null)
  #isShown = false
  readonly #noteReader = createSubscriber(() => {
    this.#isShown = true
    return () => (this.#isShown = false)
  })

  get refusal(): string | null {
    this.#noteReader()
    return this.#refusal
  }

  /** True once the command is accepted. A `draft` is emptied at once, and put back if the command is not carried out. */
  async send(campaign: Campaign, command: Command, draft?: FormDraft): Promise<boolean> {
    this.pending = true
    this.#refusal = null
    const refused = await campaign.send(command, draft)
    this.pending = false
    if (refused && this.#isShown && !refused.draft) {
      this.#refusal = refused.refusal ?? null
      campaign.outbox.discard(refused)
    }
    return refused === null
  }
}
