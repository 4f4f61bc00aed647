import { oddsOf } from '@leyline/rules/dice'
import { editionOf } from '@leyline/rules/editions'
import { exactGold, isRefusal } from '@leyline/rules/kernel'
import { leyUpkeepOf } from '@leyline/rules/ley'
import {
  appraise,
  identityOf,
  kindOf,
  meansAfter,
  meansOf,
  parseOrder,
  type Appraisal,
  type Means,
  type Order,
} from '@leyline/rules/orders'
import type { Sight } from '@leyline/rules/world'
import { reserveOf } from './budget.ts'
import { earmarkedIn } from './minder.ts'
import type { Outlook, Wish } from './outlook.ts'
import { goldKeptBy } from './treaties/pledged.ts'

const ORDINARY_WORTH = 10
const [MOST_GIVEN, MOST_TARGETS] = [20, 5]
/** How many wishes are weighed for the regent's action, and then for their lieutenant's. It bounds the cost of a move. */
const [MOST_WEIGHED, MOST_DELEGATED] = [24, 3]
/** The odds that a bot buys with RP where it can, and the odds below which it would rather do something else. */
const [WANTED_ODDS, LEAST_ODDS] = [0.85, 0.3]

/** The rules' own check, so that no order that passes here is refused. */
function appraised(sight: Sight, order: Order, means: Means): Appraisal | undefined {
  const parsed = parseOrder(sight, order)
  const appraisal = isRefusal(parsed) ? parsed : appraise(sight, parsed, means)
  return isRefusal(appraisal) ? undefined : appraisal
}

/** Adds RP to the order's roll. A regent with more than they can use adds a margin against their rivals' bids. */
function backed({ ruleset }: Sight, order: Order, { challenge, price, takes }: Appraisal, means: Means): Order {
  const isBarred = takes === 'lieutenant' && !editionOf(ruleset).round.lieutenant.bids
  if (!challenge || isBarred || !kindOf(ruleset, order)?.fields.rp) return order
  const spare = means.rp - price.rp
  const wanted = Math.max(0, Math.round((WANTED_ODDS - oddsOf(challenge)) * 20)) + Math.min(6, Math.floor(spare / 20))
  const rp = Math.min(wanted, Math.floor(spare / 2))
  return rp > 0 ? { ...order, rp } : order
}

/** Makes a realm action of an order, with the other wishes that differ from it only in their province, for up to half of the RP. */
function widened(sight: Sight, order: Order, wishes: readonly Wish[], means: Means): Order {
  const key = kindOf(sight.ruleset, order)?.realm?.key
  if (key === undefined) return order
  const gistOf = (other: Order): string => identityOf({ ...other, [key]: null, rp: null })
  const likes = wishes.filter((wish) => gistOf(wish.order) === gistOf(order)).slice(0, MOST_TARGETS)
  return likes.reduce((wide, like) => {
    const wider = { ...wide, also: [wide.also ?? [], like.order[key]].flat() }
    return appraised(sight, wider, { ...means, rp: Math.floor(means.rp / 2) }) ? wider : wide
  }, order)
}

function isAction({ ruleset }: Sight, { order, free }: Wish): boolean {
  return !free && kindOf(ruleset, order)?.takes === 'action'
}

/** Grants the worthiest wishes that the rules allow and the treasury bears. A little caprice keeps bots hard to read. */
export function choose({ sight, budget, chance }: Outlook, wishes: readonly Wish[]): Order[] {
  const ranked = wishes
    .filter(({ worth }) => worth > 0)
    .map((wish) => ({ ...wish, worth: wish.worth * (0.75 + chance.next() / 2) }))
    .sort((a, b) => b.worth - a.worth)
  const reserve = reserveOf(budget)
  const orders: Order[] = []
  const [whole, earmarked] = [meansOf(sight), earmarkedIn(sight)]
  let means: Means = {
    ...whole,
    rp: whole.rp - earmarked.rp - Math.floor(leyUpkeepOf(sight) / 2),
    gb: exactGold(whole.gb - earmarked.gb - goldKeptBy(sight)),
  }
  let patience = MOST_WEIGHED

  for (const wish of ranked) {
    if (orders.length === MOST_GIVEN) break
    if (isAction(sight, wish) && patience-- <= 0) continue
    const purse = wish.urgent ? means : { ...means, gb: exactGold(means.gb - reserve) }
    const plain = appraised(sight, wish.order, purse)
    if (!plain) continue
    // A court action that has to take the standard one must be worth as much as any other use of it.
    if (
      plain.takes === 'action' &&
      kindOf(sight.ruleset, wish.order)?.takes === 'court action' &&
      wish.worth < ORDINARY_WORTH
    )
      continue
    const order = widened(sight, backed(sight, wish.order, plain, means), ranked, purse)
    const appraisal = order === wish.order ? plain : appraised(sight, order, purse)
    if (!appraisal || (appraisal.challenge && oddsOf(appraisal.challenge) < LEAST_ODDS)) continue
    orders.push(order)
    means = meansAfter(means, appraisal)
    if (appraisal.takes === 'action') patience = sight.domain.lieutenants.length > 0 ? MOST_DELEGATED : 0
  }
  return orders
}
