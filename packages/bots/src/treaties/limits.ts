import { instructionsOf } from '@leyline/rules/hand'
import { vetOrders } from '@leyline/rules/orders'
import { flawOfOffer, lackOf, type Treaty } from '@leyline/rules/treaties'
import type { Sight } from '@leyline/rules/world'
import { budgetOf, reserveOf, sum, surplusOf } from '../budget.ts'
import { goldKeptBy, pledgesOf } from './pledged.ts'
import { powerSeen } from './worth.ts'

const STEP = 1.5

/** Rounds a means down to one of a few steps, so that trying offers on a bot tells only roughly what it has. */
function roughly(amount: number): number {
  return amount < 1 ? 0 : STEP ** Math.floor(Math.log(amount) / Math.log(STEP))
}

function canBear(sight: Sight, { asks }: Treaty): boolean {
  const { me, domain } = sight
  const budget = budgetOf(sight)
  const pledges = pledgesOf(sight)
  const prices = domain.orders.flatMap((saved) =>
    vetOrders(sight, saved, saved.orders).flatMap(({ price }) => price ?? []),
  )
  const gb = domain.gb - goldKeptBy(sight) - reserveOf(budget) - sum(prices.map((price) => price.gb))
  const rp = domain.rp - sum([...prices, ...pledges].map((price) => price.rp))
  const owed = domain.treaties.flatMap((treaty) => {
    if (treaty.from === me.id) return [treaty.gives.tribute]
    return treaty.status === 'offered' ? [] : [treaty.asks.tribute]
  })
  return (
    asks.gb <= roughly(gb) &&
    asks.rp <= roughly(rp) &&
    asks.tribute.gb <= roughly(surplusOf(budget) - sum(owed.map((tribute) => tribute.gb))) &&
    asks.tribute.rp <= roughly(powerSeen(sight, me.id) / 2 - sum(owed.map((tribute) => tribute.rp)))
  )
}

/** A bot parts with no land that it is told to want, and with less than half of what it has at a time. */
function canCede(sight: Sight, { asks }: Treaty): boolean {
  const { me, domain } = sight
  const { wants, never } = instructionsOf(domain)
  const sites = [...asks.provinces, ...asks.holdings.map((seat) => seat.in)]
  if (sites.length === 0) return true
  const pledges = [...pledgesOf(sight), asks]
  const held = sight.lands().flatMap(({ holdings }) => holdings.filter(({ regent }) => regent === me.id))
  const isLittle = (ceded: number, of: number): boolean => ceded === 0 || 2 * ceded < of
  return (
    !never.includes('investiture') &&
    !sites.some((id) => wants.includes(id)) &&
    isLittle(sum(pledges.map(({ provinces }) => provinces.length)), sight.realm().length) &&
    isLittle(sum(pledges.map(({ holdings }) => holdings.length)), held.length)
  )
}

/** Whether a bot would agree to what is asked at any price. */
export function isThinkable(sight: Sight, treaty: Treaty): boolean {
  const { from, to, asks, peace } = treaty
  const { enemies, never } = instructionsOf(sight.domain)
  if (enemies.includes(from) || (flawOfOffer(sight, treaty) ?? lackOf(sight, treaty)) || asks.items.length > 0)
    return false
  if (peace ? never.includes('make-peace') : sight.me.wars.includes(from)) return false
  if (asks.fealty && (never.includes('accept') || powerSeen(sight, from) < 2 * powerSeen(sight, to))) return false
  return canCede(sight, treaty) && canBear(sight, treaty)
}
