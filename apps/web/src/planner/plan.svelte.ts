import { compareWhen, isRound } from '@leyline/rules/kernel'
import { kindOf, type Order } from '@leyline/rules/orders'
import { rehearse, type PlannedOrder, type PlannedPhase } from '@leyline/rules/planning'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import type { OrderDate } from '../orders/order-book.svelte.ts'
import { PLAN } from '../storage/contents.ts'
import type { StoredValue } from '../storage/local.ts'

const NEAR_PHASES = 4

function asPlanned(order: Order): PlannedOrder {
  return { order, fails: false }
}

/** A regent's what-ifs. They start from his saved orders, and stay in this browser until he adopts them. */
export class Plan {
  readonly #campaign: Campaign
  readonly #drafts: StoredValue<readonly PlannedPhase[]>
  /** Whether to look as far ahead as orders are taken. */
  far = $state(false)

  readonly #phases = $derived.by(() =>
    this.#campaign.book.dates.map(
      (date) =>
        this.#drafts.value.find((draft) => compareWhen(draft, date) === 0) ?? {
          ...date,
          orders: this.#campaign.book.pageAt(date).orders.map(asPlanned),
        },
    ),
  )
  readonly rehearsed = $derived.by(() => {
    const used = this.#phases.findLastIndex((phase) => phase.orders.length > 0 || this.differs(phase)) + 1
    const shown = this.far ? this.#phases : this.#phases.slice(0, Math.max(NEAR_PHASES, used))
    return rehearse(this.#campaign.state, this.#campaign.viewer, shown)
  })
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
    this.#drafts.value = [...kept, { turn, phase, orders }]
  }

  /** Puts each action in the next round that has none, if there are enough such rounds. */
  schedule(actions: readonly Order[]): boolean {
    const free = this.#phases.filter(
      ({ phase, orders }) => isRound(phase) && !orders.some(({ order }) => kindOf(order)?.takes === 'action'),
    )
    if (free.length < actions.length) return false
    for (const [index, order] of actions.entries()) {
      const round = free[index]
      if (round) this.write(round, [...round.orders, asPlanned(order)])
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
