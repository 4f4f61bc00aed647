import { editionOf } from '../../editions/registry.ts'
import type { OrderKind, Price, RoundSlot } from '../../features/orders/kind.ts'
import { exactGold, goldText } from '../../kernel/gold.ts'
import { forbid, refuse, type Refusal } from '../../kernel/refusal.ts'
import { counted, listed } from '../../kernel/words.ts'
import { usedOf, type Domain } from '../../world/domain.ts'
import type { Order } from '../../world/order.ts'
import { Sight } from '../../world/sight.ts'
import { kindOf } from './rulebook.ts'

/** What a regent has left to spend in a phase. */
export interface Means extends Pick<Domain, 'rp' | 'gb' | 'used'> {
  readonly spent: readonly RoundSlot[]
  /** The character action is wanted by an order of the set, and so is not there to be spent on a skill. */
  readonly isPromised: boolean
}

export type Takes = OrderKind['takes'] | 'lieutenant'

/** What an order uses up of a regent's means. */
export interface Outlay {
  /** With any RP that are added to the roll. */
  readonly price: Price
  readonly slots: readonly RoundSlot[]
  readonly uses: Domain['used']
}

/** The allowance that a lieutenant's action counts against. */
export const LIEUTENANT = 'lieutenant’s action'

/** A regent's means before any of these orders has run. */
export function meansOf({ domain: { rp, gb, used }, ruleset }: Sight, orders: readonly Order[] = []): Means {
  const isPromised = orders.some((order) => kindOf(ruleset, order)?.takes === 'character action')
  return { rp, gb, used, spent: [], isPromised }
}

export function meansAfter(means: Means, { price, slots, uses }: Outlay): Means {
  return {
    ...means,
    rp: means.rp - price.rp,
    gb: exactGold(means.gb - price.gb),
    used: [...means.used, ...uses],
    spent: [...means.spent, ...slots],
  }
}

export function shortfall({ rp, gb }: Price, means: Means): Refusal | undefined {
  if (rp > Math.max(0, means.rp)) return refuse('no-regency', `It costs ${rp} RP, and you have ${means.rp} left.`)
  if (gb > Math.max(0, means.gb))
    return refuse('no-gold', `It costs ${goldText(gb)} GB, and you have ${goldText(means.gb)} left.`)
  return undefined
}

/** How many of a slot a regent still has in this round. */
export function slotsLeft(sight: Sight, { spent }: Means, slot: RoundSlot): number {
  return editionOf(sight.ruleset).round.slotsOf(sight)[slot] - spent.filter((taken) => taken === slot).length
}

function lieutenantFor({ domain, ruleset }: Sight, means: Means): 'lieutenant' | Refusal {
  if (!editionOf(ruleset).round.lieutenant.acts) return forbid('You have one standard action a round, and it is taken.')
  if (domain.lieutenants.length === 0)
    return refuse('no-action-left', 'You have one action a round, and no lieutenant to take another.')
  return usedOf(means, LIEUTENANT) > 0
    ? forbid('You have one action a round, and your lieutenant has acted this turn.')
    : 'lieutenant'
}

/** What an order will take, which may be the next best thing to what it asks for. */
export function takenFor(sight: Sight, means: Means, wanted: OrderKind['takes']): Takes | Refusal {
  if (wanted === 'free action' || wanted === 'setting' || slotsLeft(sight, means, wanted) > 0) return wanted
  if (wanted === 'action') return lieutenantFor(sight, means)
  const given = editionOf(sight.ruleset).round.slotsOf(sight)[wanted]
  if (wanted === 'character action' && given > 0)
    return forbid('You have one character action a round, and it is taken.')
  if (slotsLeft(sight, means, 'action') > 0) return 'action'
  return wanted === 'character action'
    ? forbid('You have one action a round, and no lieutenant can take this one for you.')
    : forbid(`Your court gives ${counted(given, 'court action')} a round, and your standard action is taken too.`)
}

export function slotsIn(takes: Takes): RoundSlot[] {
  return takes === 'free action' || takes === 'setting' || takes === 'lieutenant' ? [] : [takes]
}

/** "one action, one character action and 2 court actions". */
export function describeSlots(sight: Sight): string {
  const slots = Object.entries(editionOf(sight.ruleset).round.slotsOf(sight)).filter(([, count]) => count > 0)
  return listed(slots.map(([slot, count]) => (count === 1 ? `one ${slot}` : counted(count, slot))))
}
