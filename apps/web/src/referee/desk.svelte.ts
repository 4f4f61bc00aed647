import type { CommandOf } from '@leyline/campaign'
import { NO_AMENDMENTS, type Amendments } from '@leyline/rules/desk'
import type { Draft } from '@leyline/rules/orders'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import type { Request } from '../campaign/request.svelte.ts'
import { RULING_FORM } from '../storage/contents.ts'
import type { StoredValue } from '../storage/local.ts'
import { readDraft } from './review/draft-outcome.ts'

export type Ruling = Amendments['rulings'][number]
export type Readers = 'all' | readonly string[]

/** A ruling in the making. With no `audience`, its reason is read by those whom it concerns. */
export interface RulingDraft {
  readonly kind: string
  readonly typed: Draft
  readonly reason: string
  readonly audience?: Readers | undefined
}

export const NO_RULING: RulingDraft = { kind: '', typed: {}, reason: '' }

/** The world as the referee rules on it. While he reviews a phase that is the draft, and his rulings amend it. */
export class Desk {
  readonly campaign: Campaign
  readonly rulingDraft: StoredValue<RulingDraft>

  readonly reviewed = $derived.by(() => (this.campaign.step?.step === 'review' ? this.campaign.step : null))
  readonly outcome = $derived.by(() => (this.reviewed ? readDraft(this.campaign.state) : null))
  readonly state = $derived.by(() => this.outcome?.after ?? this.campaign.state)
  readonly amendments = $derived.by(() => this.campaign.state.review.amendments)

  constructor(campaign: Campaign) {
    this.campaign = campaign
    this.rulingDraft = campaign.stored('ruling', RULING_FORM, NO_RULING)
  }

  async amend(request: Request, add: Partial<Amendments>, drop: Partial<Amendments> = {}): Promise<boolean> {
    if (!this.reviewed) return false
    const { turn, phase } = this.reviewed
    const revision = { ...NO_AMENDMENTS, ...add, drop: { ...NO_AMENDMENTS, ...drop } }
    return request.send(this.campaign, { type: 'review', turn, phase, ...revision } as CommandOf<'review'>)
  }

  rule(request: Request, ruling: Ruling): Promise<boolean> {
    return this.reviewed
      ? this.amend(request, { rulings: [ruling] })
      : request.send(this.campaign, { type: 'ruling', ruling })
  }

  /** Opens the form for a ruling, with some of its answers given. */
  begin(kind: string, typed: Draft): void {
    this.rulingDraft.value = { ...NO_RULING, kind, typed }
  }
}
