import { compareWhen, isRound, isSame } from '@leyline/rules/kernel'
import { accessOf } from '@leyline/rules/ley'
import { kindOf, type Order } from '@leyline/rules/orders'
import {
  accessChanges,
  rehearse,
  type PlannedOrder,
  type PlannedPhase,
  type RehearsedPhase,
} from '@leyline/rules/planning'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import type { OrderDate } from '../orders/writing.ts'
import { PLAN } from '../storage/contents.ts'
import type { StoredValue } from '../storage/local.ts'
import { applied, type PhaseDraft } from './drafts.ts'

const NEAR_PHASES = 4

function changesNetwork({ orders, before, after }: RehearsedPhase): boolean {
  const isRelaid = !isSame(before.domain.lines, after.domain.lines)
  return orders.length > 0 && (isRelaid || accessChanges(accessOf(before), accessOf(after)).length > 0)
}

/** A regent's what-ifs. They are changes to whatever orders are given, and follow the seat until adopted. */
export class WhatIfPlan {
  readonly #campaign: Campaign
  readonly #drafts: StoredValue<readonly PhaseDraft[]>
  /** Whether to look as far ahead as orders are taken. */
  far = $state(false)

  readonly #phases = $derived.by(() =>
    this.#campaign.book.dates.map((date) => {
      const draft = this.#drafts.value.find((each) => compareWhen(each, date) === 0)
      return { ...date, orders: applied(draft, this.#campaign.book.pageAt(date).orders) }
    }),
  )
  readonly rehearsed = $derived.by(() => {
    const used = this.#phases.findLastIndex((phase) => phase.orders.length > 0 || this.differs(phase)) + 1
    const shown = this.far ? this.#phases : this.#phases.slice(0, Math.max(NEAR_PHASES, used))
    return rehearse(this.#campaign.state, this.#campaign.viewer, shown)
  })
  /** The last phase whose orders change the regent's ley lines or access. New lines are planned from its end. */
  readonly lastLaid = $derived(this.rehearsed.findLast(changesNetwork))
  readonly changed = $derived(this.#phases.filter((phase) => this.differs(phase)))
  readonly goesFurther = $derived(this.rehearsed.length < this.#phases.length)

  constructor(campaign: Campaign) {
    this.#campaign = campaign
    this.#drafts = campaign.stored('plan', PLAN, [])
  }

  /** Whether adopting the plan would change this phase's orders. */
  differs(phase: PlannedPhase): boolean {
    const saved = this.#campaign.book.pageAt(phase).orders
    return JSON.stringify(phase.orders.map(({ order }) => order)) !== JSON.stringify(saved)
  }

  write({ turn, phase }: OrderDate, orders: readonly PlannedOrder[]): void {
    const { now } = this.#campaign.state
    const kept = this.#drafts.value.filter(
      (draft) => compareWhen(draft, now) >= 0 && compareWhen(draft, { turn, phase }) !== 0,
    )
    const base = this.#campaign.book.pageAt({ turn, phase }).orders
    this.#drafts.value = [...kept, { turn, phase, orders, base }]
  }

  /** Puts each action in the next round after `lastLaid` that has none, if there are enough such rounds. */
  schedule(actions: readonly Order[]): boolean {
    const { lastLaid } = this
    const free = this.#phases
      .filter((date) => isRound(date.phase) && (!lastLaid || compareWhen(date, lastLaid) > 0))
      .filter(
        ({ orders }) => !orders.some(({ order }) => kindOf(this.#campaign.state.ruleset, order)?.takes === 'action'),
      )
    if (free.length < actions.length) return false
    for (const [index, order] of actions.entries()) {
      const round = free[index]
      if (round) this.write(round, [...round.orders, { order, fails: false }])
    }
    return true
  }

  /** Saves each changed phase as a draft of orders. It stops at the first that is refused, and gives the reason. */
  async adopt(): Promise<string | null> {
    for (const { turn, phase, orders } of this.changed) {
      const given = orders.map(({ order }) => order)
      const refusal = await this.#campaign.book.save({ turn, phase, orders: given, ready: false })
      if (refusal === null) continue
      this.#campaign.book.discard({ turn, phase })
      return refusal
    }
    this.clear()
    return null
  }

  clear(): void {
    this.#drafts.value = []
  }
}
