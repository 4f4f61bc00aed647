import type { Command } from '@leyline/campaign'
import { kindOf, ordersFor, savedFor, type Order } from '@leyline/rules/orders'
import type { Policy, Sight } from '@leyline/rules/world'
import type { OpenStep } from '@leyline/turn'
import { choose } from './choose.ts'
import { agent } from './counsel/agent.ts'
import { chancellor } from './counsel/chancellor.ts'
import { chaplain } from './counsel/chaplain.ts'
import { diplomat } from './counsel/diplomat.ts'
import { geomancer } from './counsel/geomancer.ts'
import { mage } from './counsel/mage.ts'
import { marshal } from './counsel/marshal.ts'
import { spymaster } from './counsel/spymaster.ts'
import { steward } from './counsel/steward.ts'
import { treasurer } from './counsel/treasurer.ts'
import { heed } from './instructions/heed.ts'
import { fitForMinder } from './minder.ts'
import { outlookOf, type Counsellor } from './outlook.ts'
import { bidsFor } from './reactions.ts'
import { TEMPERS } from './temper.ts'

const COUNCIL: readonly Counsellor[] = [
  chancellor,
  steward,
  marshal,
  diplomat,
  spymaster,
  geomancer,
  mage,
  chaplain,
  agent,
]

function ordersBy(sight: Sight, policy: Policy): Order[] {
  const outlook = outlookOf(sight, policy)
  const council = sight.now.phase === 'maintenance' ? [treasurer] : COUNCIL
  // Counsellors know the orders of every edition.
  const counsel = council
    .flatMap((counsellor) => [...counsellor(outlook)])
    .filter(({ order }) => kindOf(sight.ruleset, order))
  const wishes = heed(sight, counsel)
  return choose(outlook, sight.isMinded(sight.me.id) ? fitForMinder(sight, wishes) : wishes)
}

/** The move that adds nothing to what is saved, but the word that it is ready. */
export function standPat(sight: Sight, { turn, phase, step }: OpenStep): Command {
  return step === 'reactions'
    ? { type: 'bid', turn, phase, bids: [...sight.domain.phase.bids], ready: true }
    : { type: 'orders', turn, phase, orders: [...ordersFor(sight)], ready: true }
}

/**
 * A bot's move in the open step. It follows from the sight alone, so the same sight always gives the same move.
 * Whatever is saved for the step stands. A minder adds no bid, which would override the player's stances.
 */
export function decideFor(sight: Sight, policy: Policy, open: OpenStep): Command {
  const { turn, phase, step } = open
  if (step === 'reactions') {
    if (sight.domain.phase.bids.length > 0 || sight.isMinded(sight.me.id)) return standPat(sight, open)
    return { type: 'bid', turn, phase, bids: bidsFor(sight, TEMPERS[policy]), ready: true }
  }
  if (ordersFor(sight).length > 0 || savedFor(sight.domain, open)?.by === 'referee') return standPat(sight, open)
  return { type: 'orders', turn, phase, orders: ordersBy(sight, policy), ready: true }
}

/** New orders in place of those that the bot itself gave for the open phase, as when its instructions have changed. */
export function reconsider(sight: Sight, policy: Policy, { turn, phase, step }: OpenStep): Command | undefined {
  if (step !== 'orders' || savedFor(sight.domain, { turn, phase })?.by !== 'bot') return undefined
  return { type: 'orders', turn, phase, orders: ordersBy(sight, policy), ready: true }
}
