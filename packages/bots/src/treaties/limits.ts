import { instructionsOf } from '@leyline/rules/hand'
import { vetOrders } from '@leyline/rules/orders'
import { dutiesOf, flawOfOffer, hasSigned, lackOf, partiesOf, type Pledge, type Treaty } from '@leyline/rules/treaties'
import type { Sight } from '@leyline/rules/world'
import { budgetOf, reserveOf, sum, surplusOf } from '../budget.ts'
import { askedBy, goldKeptBy, pledgesOf } from './pledged.ts'
import { threatsTo } from './threats.ts'
import { powerSeen } from './worth.ts'

const STEP = 1.5

/** Rounds a means down to one of a few steps, so that trying offers on a bot tells only roughly what it has. */
function roughly(amount: number): number {
  return amount < 1 ? 0 : STEP ** Math.floor(Math.log(amount) / Math.log(STEP))
}

function canBear(sight: Sight, asked: readonly Pledge[]): boolean {
  const { me, domain } = sight
  const budget = budgetOf(sight)
  const pledges = pledgesOf(sight)
  const prices = domain.orders.flatMap((saved) =>
    vetOrders(sight, saved, saved.orders).flatMap(({ price }) => price ?? []),
  )
  const gb = domain.gb - goldKeptBy(sight) - reserveOf(budget) - sum(prices.map((price) => price.gb))
  const rp = domain.rp - sum([...prices, ...pledges].map((price) => price.rp))
  const owed = domain.treaties.filter((treaty) => hasSigned(treaty, me.id)).flatMap((treaty) => askedBy(sight, treaty))
  const tributeOf = (all: readonly Pledge[], currency: 'gb' | 'rp'): number =>
    sum(all.map(({ tribute }) => tribute[currency]))
  return (
    sum(asked.map((pledge) => pledge.gb)) <= roughly(gb) &&
    sum(asked.map((pledge) => pledge.rp)) <= roughly(rp) &&
    tributeOf(asked, 'gb') <= roughly(surplusOf(budget) - tributeOf(owed, 'gb')) &&
    tributeOf(asked, 'rp') <= roughly(powerSeen(sight, me.id) / 2 - tributeOf(owed, 'rp'))
  )
}

/** A bot parts with no land that it is told to want, and with less than half of what it has at a time. */
function canCede(sight: Sight, asked: readonly Pledge[]): boolean {
  const { me, domain } = sight
  const { wants, never } = instructionsOf(domain)
  const sites = asked.flatMap(({ provinces, holdings }) => [...provinces, ...holdings.map((seat) => seat.in)])
  if (sites.length === 0) return true
  const pledges = [...pledgesOf(sight), ...asked]
  const held = sight.lands().flatMap(({ holdings }) => holdings.filter(({ regent }) => regent === me.id))
  const isLittle = (ceded: number, of: number): boolean => ceded === 0 || 2 * ceded < of
  return (
    !never.includes('investiture') &&
    !sites.some((id) => wants.includes(id)) &&
    isLittle(sum(pledges.map(({ provinces }) => provinces.length)), sight.realm().length) &&
    isLittle(sum(pledges.map(({ holdings }) => holdings.length)), held.length)
  )
}

/** A bot opens its borders to nobody whom it fears, and promises no help that it is forbidden to give. */
function canAdmit(sight: Sight, treaty: Treaty): boolean {
  const guests = treaty.alliance
    ? partiesOf(treaty)
    : dutiesOf(treaty).flatMap(({ giver, taker, pledge }) => (giver === sight.me.id && pledge.passage ? taker : []))
  if (treaty.alliance && instructionsOf(sight.domain).never.includes('declare-war')) return false
  return guests.length === 0 || !threatsTo(sight).some((threat) => guests.includes(threat))
}

/** Whether a bot would agree to what is asked at any price. */
export function isThinkable(sight: Sight, treaty: Treaty): boolean {
  const { me } = sight
  const { enemies, never } = instructionsOf(sight.domain)
  const [parties, asked] = [partiesOf(treaty), askedBy(sight, treaty)]
  if (enemies.some((id) => parties.includes(id)) || (flawOfOffer(sight, treaty) ?? lackOf(sight, treaty))) return false
  if (asked.some(({ items }) => items.length > 0)) return false
  if (treaty.peace ? never.includes('make-peace') : me.wars.some((id) => parties.includes(id))) return false
  const kneelsInVain = dutiesOf(treaty).some(
    ({ giver, taker, pledge }) =>
      giver === me.id &&
      pledge.fealty &&
      (never.includes('accept') || powerSeen(sight, taker) < 2 * powerSeen(sight, me.id)),
  )
  return !kneelsInVain && canAdmit(sight, treaty) && canCede(sight, asked) && canBear(sight, asked)
}
