import type { CommandOf } from '@leyline/campaign'
import type { BattleFought } from '@leyline/events'
import { NO_AMENDMENTS, type Amendments } from '@leyline/rules/desk'
import { isSame, type RegentId } from '@leyline/rules/kernel'
import type { Draft } from '@leyline/rules/orders'
import type { Matter } from '@leyline/rules/world'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import type { Request } from '../campaign/request.svelte.ts'
import type { FormDraft } from '../outbox/outbox.svelte.ts'
import { address } from '../shell/address.svelte.ts'
import { READERS, RESULT_FORM, RULING_FORM, TEXT, type ResultDraft } from '../storage/contents.ts'
import type { StoredValue } from '../storage/local.ts'
import { readDraft } from './review/draft-outcome.ts'
import { NO_RULING, type Readers, type RulingDraft } from './ruling-draft.ts'

export type Ruling = Amendments['rulings'][number]

/** What every drawer of the desk is given. */
export interface DrawerProps {
  readonly campaign: Campaign
  readonly desk: Desk
}

/** The world as the referee rules on it. While he reviews a phase that is the draft, and his rulings amend it. */
export class Desk {
  readonly campaign: Campaign
  readonly rulingDraft: StoredValue<RulingDraft>
  readonly narrative: StoredValue<string>
  readonly narrativeReaders: StoredValue<Readers>
  /** The form as a button last filled it in, which is nobody's work. */
  #begun: RulingDraft | undefined

  readonly reviewed = $derived.by(() => (this.campaign.step?.step === 'review' ? this.campaign.step : null))
  readonly outcome = $derived.by(() => (this.reviewed ? readDraft(this.campaign.state) : null))
  readonly state = $derived.by(() => this.outcome?.after ?? this.campaign.state)
  readonly amendments = $derived.by(() => this.campaign.state.review.amendments)

  constructor(campaign: Campaign) {
    this.campaign = campaign
    this.rulingDraft = campaign.stored('ruling', RULING_FORM, NO_RULING)
    this.narrative = campaign.stored('narrative', TEXT, '')
    this.narrativeReaders = campaign.stored('narrative-readers', READERS, 'all')
  }

  /** The narrative that is typed and not yet sent. */
  get typedNarrative(): { to: 'all' | string[]; text: string } | undefined {
    const [to, text] = [this.narrativeReaders.value, this.narrative.value]
    return text.trim() === '' ? undefined : { to: to === 'all' ? to : [...to], text }
  }

  /** Whether anything has been entered in the form for a ruling. */
  get isRuling(): boolean {
    const { typed, reason } = this.rulingDraft.value
    return reason.trim() !== '' || Object.values(typed).some((answer) => answer !== undefined && answer !== '')
  }

  /** What is typed in answer to a matter. */
  answerTo(regent: RegentId, { id }: Matter): StoredValue<string> {
    return this.campaign.stored(`answer ${id} ${regent}`, TEXT, '')
  }

  /** What is typed as the result of a battle of the draft. */
  resultOf({ in: field, move, atSea, attacker, defender }: BattleFought): StoredValue<ResultDraft | null> {
    const { now, epoch } = this.campaign.state
    const battle = [epoch, now.turn, now.phase, field, move, atSea, attacker.regent, defender.regent]
    return this.campaign.stored(`result ${JSON.stringify(battle)}`, RESULT_FORM, null)
  }

  async amend(
    request: Request,
    add: Partial<Amendments>,
    drop: Partial<Amendments> = {},
    form?: FormDraft,
  ): Promise<boolean> {
    if (!this.reviewed) return false
    const { turn, phase } = this.reviewed
    const revision = { ...NO_AMENDMENTS, ...add, drop: { ...NO_AMENDMENTS, ...drop } }
    return request.send(this.campaign, { type: 'review', turn, phase, ...revision } as CommandOf<'review'>, form)
  }

  rule(request: Request, ruling: Ruling, form?: FormDraft, isHeld = this.reviewed !== null): Promise<boolean> {
    return isHeld
      ? this.amend(request, { rulings: [ruling] }, {}, form)
      : request.send(this.campaign, { type: 'ruling', ruling }, form)
  }

  /** Opens a drawer, by its title. */
  pullOut(drawer: string): void {
    address.setParam('drawer', drawer)
  }

  /** Opens the form for a ruling, with some of its answers given. */
  begin(kind: string, typed: Draft): void {
    const isReplaced = this.isRuling && !isSame(this.rulingDraft.value, this.#begun)
    if (isReplaced && !confirm('This replaces the ruling that you have begun. Go on?')) return
    this.rulingDraft.value = this.#begun = { ...NO_RULING, kind, typed }
    this.pullOut('Turn')
  }
}
