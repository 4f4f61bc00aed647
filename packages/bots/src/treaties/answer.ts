import { commandSchemas, type Command } from '@leyline/campaign'
import { instructionsOf } from '@leyline/rules/hand'
import { exactGold } from '@leyline/rules/kernel'
import { hasSigned, LARGEST_PAYMENT, MOST_TREATIES, partiesOf, type Treaty } from '@leyline/rules/treaties'
import type { Policy, Sight } from '@leyline/rules/world'
import { TEMPERS } from '../temper.ts'
import { isThinkable } from './limits.ts'
import { isAmongFriends, weigh } from './worth.ts'

/** What a bot asks of all but its friends, for each GB that it gives up. */
const MARGIN = 1.25

/** A minder leaves treaties to its player, and a bot may be told to leave them to the referee. */
export function mayTreat(sight: Sight): boolean {
  const { me, domain } = sight
  return !me.dead && !sight.isMinded(me.id) && instructionsOf(domain).treaties !== 'referee'
}

/** The offers that a bot is to answer. */
export function offersBefore(sight: Sight): Treaty[] {
  return mayTreat(sight) ? sight.domain.treaties.filter((treaty) => !hasSigned(treaty, sight.me.id)) : []
}

/** The same bargain at a higher price. It haggles only with one person, and over one thing at a time. */
function counterTo(sight: Sight, treaty: Treaty, shortfall: number): Command | undefined {
  const { from, number, title, gives, asks, pledges, others, peace, alliance, turns, proclaimed } = treaty
  if (others.length > 0) return undefined
  const own = sight.domain.treaties.filter((each) => each.from === sight.me.id && partiesOf(each).includes(from))
  const isBusy = own.length >= MOST_TREATIES || own.some(({ status }) => status === 'offered')
  const withheld = Math.min(asks.gb, shortfall)
  const price = exactGold(gives.gb + shortfall - withheld)
  const given = { ...asks, gb: exactGold(asks.gb - withheld) }
  const isBargain =
    peace ||
    alliance ||
    asks.fealty ||
    asks.passage ||
    pledges.length + asks.rp + asks.provinces.length + asks.holdings.length + given.gb > 0
  if (sight.regent(from).bot !== null || isBusy || !isBargain || price > LARGEST_PAYMENT) return undefined
  const terms = { title, pledges, peace, alliance, turns, proclaimed, gives: given, asks: { ...gives, gb: price } }
  return commandSchemas.offer.parse({ type: 'offer', to: from, counters: number, ...terms })
}

/**
 * Signs what pays on its terms alone, and otherwise names its price or declines. It cannot read, so where there is a
 * referee it gives no answer to an offer whose words may make up the difference.
 */
export function answerFor(sight: Sight, policy: Policy, treaty: Treaty): Command | undefined {
  const { from, to, others, number, text } = treaty
  const { enemies } = instructionsOf(sight.domain)
  const isFriend = isAmongFriends(sight, treaty)
  const answer = (act: 'sign' | 'decline'): Command => ({
    type: 'treaty',
    act,
    from,
    to,
    number,
    ...(others.length > 0 && { others: [...others] }),
  })
  const hasWords = text.trim() !== ''
  let counter: Command | undefined
  if (isThinkable(sight, treaty)) {
    const { gain, cost } = weigh(sight, TEMPERS[policy], treaty)
    const shortfall = (isFriend ? 1 : MARGIN) * cost - gain
    if (shortfall <= 0 && (gain > 0 || isFriend || !hasWords)) return answer('sign')
    counter = shortfall > 0 ? counterTo(sight, treaty, Math.ceil(shortfall)) : undefined
  }
  const isForReferee = hasWords && sight.options.referee !== 'none' && !enemies.includes(from)
  return isForReferee ? undefined : (counter ?? answer('decline'))
}
