import type { Parsed } from '../../features/orders/kind.ts'
import { isRefusal, type Refusal, type RefusalCode } from '../../kernel/refusal.ts'
import type { Order } from '../../world/order.ts'
import type { Sight } from '../../world/sight.ts'
import { appraise } from '../orders/appraise.ts'
import { meansAfter, meansOf, slotsIn, takenFor, type Means } from '../orders/means.ts'

const LATER = 'It is for a later phase, and is checked in full when it runs.'
const TENTATIVE = 'It is tentative, and is void unless that changes.'
const SUPPLIED = 'An earlier order may change that; if not, this one is void.'

/** Goes through a set as things stand, and says which of its orders may not be given. It supposes no order's effect. */
export class Vetting {
  readonly #sight: Sight
  readonly #supplied = new Set<RefusalCode>()
  /** What is said of every order of a later phase. */
  readonly later: string | null
  means: Means

  constructor(sight: Sight, orders: readonly Order[], isLater: boolean) {
    this.#sight = sight
    this.later = isLater ? LATER : null
    this.means = meansOf(sight, orders)
  }

  /** Why a lack may be made good before the order runs. */
  hopeFor({ tentative }: Parsed, { code }: Refusal): string | undefined {
    return tentative ? TENTATIVE : this.#supplied.has(code) ? SUPPLIED : undefined
  }

  /** What is said of an order that cannot run as things stand, if it may be saved all the same. */
  excuseFor(order: Parsed, lack: Refusal): string | undefined {
    return this.hopeFor(order, lack) ?? this.later ?? undefined
  }

  /** An order that was rehearsed without a hitch is excused, and so is one with a hope. */
  objectionTo(order: Parsed, isForeseen: boolean): Refusal | undefined {
    const lack = appraise(this.#sight, order, this.means)
    if (!isRefusal(lack)) return undefined
    if (!isForeseen && !this.excuseFor(order, lack)) return lack
    // Whatever else an earlier order supplies, there must be an action left to take this one with.
    const spent = takenFor(this.#sight, this.means, order.kind.takes)
    if (!isRefusal(spent) || this.excuseFor(order, spent)) return undefined
    return this.excuseFor(order, lack) ? spent : lack
  }

  /** Counts an order as given. */
  admit(order: Parsed): void {
    const terms = appraise(this.#sight, order, this.means)
    const taken = takenFor(this.#sight, this.means, order.kind.takes)
    this.means = isRefusal(terms)
      ? { ...this.means, spent: [...this.means.spent, ...(isRefusal(taken) ? [] : slotsIn(taken))] }
      : meansAfter(this.means, terms)
    for (const lack of order.kind.supplies ?? []) this.#supplied.add(lack)
  }

  /** Counts the first that can run of a void order's fallbacks. */
  admitFallback({ fallback }: Parsed): void {
    if (!fallback) return
    if (this.objectionTo(fallback, false)) this.admitFallback(fallback)
    else this.admit(fallback)
  }
}
