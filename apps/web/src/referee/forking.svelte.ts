import { ApiError } from '@leyline/client'
import type { Founded } from '@leyline/protocol'
import { REFEREE } from '@leyline/rules/kernel'
import { SvelteMap } from 'svelte/reactivity'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { explanationOf, newRequestKey, server } from '../shell/server.ts'
import { FORK_FORM, type ForkDraft } from '../storage/contents.ts'
import type { StoredValue } from '../storage/local.ts'

const NO_FORK: ForkDraft = { name: '' }

/** The links of each fork, by its key. Any script or later user could read them in storage, so they stay in memory. */
const links = new SvelteMap<string | undefined, Founded>()

/** A fork, from its form until its links are put away. Asked again with its key, the server gives this seat the same links. */
export class Forking {
  readonly #campaign: Campaign
  readonly #form: StoredValue<ForkDraft>

  pending = $state(false)
  failure = $state<string | null>(null)

  constructor(campaign: Campaign) {
    this.#campaign = campaign
    this.#form = campaign.stored('fork', FORK_FORM, NO_FORK)
  }

  get draft(): ForkDraft {
    return this.#form.value
  }

  get founded(): Founded | undefined {
    return links.get(this.draft.key)
  }

  change(part: Partial<ForkDraft>): void {
    this.#form.value = { ...this.draft, ...part }
  }

  /** Makes the fork, or fetches the links of the one that is made. */
  async ask(): Promise<void> {
    const { date, name, made, key = newRequestKey() } = this.draft
    if (!date || this.pending) return
    this.change({ key })
    this.pending = true
    this.failure = null
    try {
      // A fork that has been deleted would be made again.
      if (made) await server.campaign(made, { seat: REFEREE }).describe()
      const founded = await this.#campaign.api.fork({ ...date, name }, key)
      // This browser keeps the link that can make all the others again.
      if (!made) await server.join(founded.tokens.referee)
      links.set(key, founded)
      this.change({ date, name, made: founded.campaign })
    } catch (error) {
      const isRefused = error instanceof ApiError && error.status < 429
      this.failure =
        made && isRefused ? 'Its links cannot be shown again. Its referee can make new ones.' : explanationOf(error)
      if (error instanceof ApiError && error.code === 'already-founded' && !made) this.change({ key: undefined })
    }
    this.pending = false
  }

  putAway(): void {
    links.delete(this.draft.key)
    this.#form.value = NO_FORK
    this.failure = null
  }
}
